// Fish and sharks on a torus, as a compact source file.
import java.util.*;

int W = 12, H = 6;
Random rnd = new Random(2024);
record Pos(int x, int y) {}
enum Kind { FISH, SHARK }
class Animal {
    Kind kind; int age, energy = 4;
    Animal(Kind k) { kind = k; born++; }
}
int born;
Map<Pos, Animal> sea = new HashMap<>();

List<Pos> around(Pos p) {
    List<Pos> r = new ArrayList<>();
    for (int[] d : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}})
        r.add(new Pos(Math.floorMod(p.x + d[0], W), Math.floorMod(p.y + d[1], H)));
    Collections.shuffle(r, rnd);
    return r;
}

void step() {
    for (var e : new ArrayList<>(Map.copyOf(sea).keySet()).isEmpty() ? List.<Pos>of() : new ArrayList<>(sea.keySet())) {
        Animal a = sea.get(e);
        if (a == null) continue;
        Pos to = null;
        for (Pos n : around(e)) {
            Animal o = sea.get(n);
            if (o == null && to == null) to = n;
            else if (o != null && a.kind == Kind.SHARK && o.kind == Kind.FISH) { to = n; a.energy += 2; break; }
        }
        if (a.kind == Kind.SHARK && --a.energy < 0) { sea.remove(e); continue; }
        if (to == null) continue;
        sea.put(to, sea.remove(e));
        if (++a.age % 3 == 0) sea.put(e, new Animal(a.kind));
    }
}

void show() {
    for (int y = 0; y < H; y++) {
        for (int x = 0; x < W; x++) {
            var a = sea.get(new Pos(x, y));
            IO.print(a == null ? "~" : switch (a.kind) { case FISH -> "🐟"; case SHARK -> 'S'; });
        }
        IO.println();
    }
}

void main() {
    int turns = Integer.parseInt(IO.readln("Turns? "));
    while (sea.size() < 20)
        sea.putIfAbsent(new Pos(rnd.nextInt(W), rnd.nextInt(0, H)), new Animal(rnd.nextDouble() < .2 ? Kind.SHARK : Kind.FISH));
    for (int t = 1; t <= turns; t++) {
        step();
        int[] n = new int[2];
        sea.forEach((_, a) -> n[a.kind.ordinal()]++);
        IO.println("t=%d %s noise %.4f".formatted(t, Arrays.toString(n), rnd.nextGaussian()));
    }
    show();
    IO.println(born);
}
