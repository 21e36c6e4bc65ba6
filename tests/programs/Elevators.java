// A discrete-event simulation of two lifts.
import java.util.*;
import java.util.function.*;

public class Elevators {
    record Event(double time, long seq, String label, Runnable action) implements Comparable<Event> {
        private static final Comparator<Event> ORDER = Comparator.comparingDouble(Event::time).thenComparingLong(Event::seq);
        public int compareTo(Event o) { return ORDER.compare(this, o); }
    }
    enum Dir { UP(+1), DOWN(-1), IDLE(0); final int d; Dir(int d) { this.d = d; } }
    final PriorityQueue<Event> agenda = new PriorityQueue<>();
    final Random random = new Random(99);
    double now; long seq;
    void after(double dt, String label, Runnable r) { agenda.add(new Event(now + dt, seq++, label, r)); }
    void log(String fmt, Object... args) {
        System.out.printf("[%02d:%05.2f] %s%n", (int) now / 60, now % 60, String.format(fmt, args));
    }
    class Car {
        final char id; int floor; Dir dir = Dir.IDLE;
        final NavigableSet<Integer> stops = new TreeSet<>();
        Car(char id) { this.id = id; }
        void call(int f) { stops.add(f); if (dir == Dir.IDLE) move(); }
        void move() {
            if (stops.remove(floor)) log("car %c opens at %d, still %s", id, floor, stops.descendingSet());
            Integer up = stops.higher(floor), down = stops.lower(floor);
            dir = up != null && (dir != Dir.DOWN || down == null) ? Dir.UP : down != null ? Dir.DOWN : Dir.IDLE;
            if (dir != Dir.IDLE) after(1.5, "move", () -> { floor += dir.d; this.move(); });
        }
    }
    final List<Car> cars = Arrays.asList(new Car('A'), this.new Car('B'));
    int calls;
    void arrive() {
        int f = random.nextInt(1, 12);
        ToIntFunction<Car> cost = c -> Math.abs(c.floor - f) + 3 * c.stops.size();
        Collections.min(cars, Comparator.comparingInt(cost).thenComparing(c -> c.id, Comparator.reverseOrder())).call(f);
        if (++calls < 12) after(-6 * Math.log(1 - random.nextDouble()), "arrive", this::arrive);
    }
    public static void main(String[] args) {
        Elevators sim = new Elevators();
        sim.arrive();
        Map<String, int[]> counts = new TreeMap<>(Comparator.comparing(String::length).reversed());
        for (Event e; (e = sim.agenda.poll()) != null; ) {
            sim.now = e.time();
            counts.computeIfAbsent(e.label(), k -> new int[1])[0]++;
            e.action().run();
        }
        counts.forEach((k, v) -> sim.log("%-6s %3d", k, v[0]));
        ListIterator<Car> it = sim.cars.listIterator(sim.cars.size());
        while (it.hasPrevious()) System.out.println(it.previousIndex() + ": " + it.previous().floor);
        Predicate<Car> idle = c -> c.dir == Dir.IDLE;
        System.out.println(Predicate.not(idle).or(c -> c.floor > 3).test(sim.cars.get(0)));
        Properties p = new Properties();
        p.setProperty("floors", "12");
        System.out.println(p.getProperty("floors") + p.getProperty("cars", "2"));
        BinaryOperator<Car> higher = BinaryOperator.maxBy(Comparator.comparing(c -> c.floor));
        System.out.println(Optional.of(higher.apply(sim.cars.get(0), sim.cars.get(1))).filter(idle).map(c -> c.id).orElse('-'));
        assert sim.agenda.isEmpty() : "left over";
    }
}
