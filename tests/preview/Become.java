// flags: --enable-preview -Xss256k
// expected: Demi's output, not HotSpot's
// Tail calls by every route, each far deeper than the stack could hold.
public class Become {
    static final int DEEP = 50_000;

    static long sum(int n, long total) {
        if (n == 0) return total;
        become sum(n - 1, total + n);
    }

    static boolean isEven(int n) {
        if (n == 0) return true;
        become isOdd(n - 1);
    }

    static boolean isOdd(int n) {
        if (n == 0) return false;
        become isEven(n - 1);
    }

    // Each argument lands where another one was.
    static String rotate(int n, String a, String b, String c, double x, float y) {
        if (n == 0) return a + b + c + " " + x + " " + y;
        become rotate(n - 1, b, c, a, y, (float) x);
    }

    // The callee has more arguments than this method has registers.
    static double widen() {
        become add(1, 2, 3, 4, 5.5);
    }

    static double add(int a, long b, float c, int d, double e) {
        return a + b + c + d + e;
    }

    static double root(double x) {
        become Math.sqrt(x);
    }

    static int hash(Object object) {
        become System.identityHashCode(object);
    }

    static int counted;

    static void count(int n) {
        if (n == 0) return;
        counted++;
        become count(n - 1);
    }

    interface State {
        Object step(int n, State other);
    }

    static class Ping implements State {
        public Object step(int n, State other) {
            if (n == 0) become name();
            become other.step(n - 1, this);
        }

        String name() {
            return "ping";
        }
    }

    static class Pong extends Ping {
        public Object step(int n, State other) {
            become super.step(n, other);
        }

        String name() {
            become secret(DEEP);
        }

        private String secret(int n) {
            if (n == 0) return "pong";
            become secret(n - 1);
        }
    }

    static Become announce() {
        System.out.print("evaluated ");
        return null;
    }

    static long throughInstance() {
        become announce().sum(3, 0);
    }

    public static void main(String[] args) {
        System.out.println(sum(DEEP, 0)); // expect: 1250025000
        System.out.println(isEven(DEEP + 1)); // expect: false
        System.out.println(rotate(DEEP + 1, "a", "b", "c", 1.5, 2.5f)); // expect: abc 2.5 1.5
        System.out.println(widen() + " " + root(6.25) + " " + hash(null)); // expect: 15.5 2.5 0
        count(DEEP);
        System.out.println(counted); // expect: 50000
        System.out.println(new Ping().step(DEEP, new Pong())); // expect: ping
        System.out.println(new Ping().step(DEEP + 1, new Pong())); // expect: pong
        System.out.println(throughInstance()); // expect: evaluated 6

        // Callers this hot would inline these methods, if they could.
        double total = 0;
        for (int i = 0; i < 2_000; i++) total += widen() + sum(2, i) + root(4);
        System.out.println(total); // expect: 2040000.0
    }
}
