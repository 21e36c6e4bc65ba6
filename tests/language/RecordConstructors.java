// A compact constructor may check and change its parameters before they are stored.
public class RecordConstructors {
    record Range(int low, int high) {
        static final Range UNIT = new Range(1);

        Range {
            if (low < 0) throw new IllegalArgumentException("negative");
            if (low > high) {
                int held = low;
                low = high;
                high = held;
            }
        }

        Range(int high) { this(0, high); }
    }

    record Route(String name, String... stops) {
        @Override
        public String name() { return name.toUpperCase(); }
    }

    public static void main(String[] args) {
        System.out.println(new Range(9, 2) + " " + new Range(4) + " " + Range.UNIT);
        // expect: Range[low=2, high=9] Range[low=0, high=4] Range[low=0, high=1]
        try {
            new Range(-1, 1);
        } catch (IllegalArgumentException e) {
            System.out.println(e); // expect: java.lang.IllegalArgumentException: negative
        }
        System.out.println(new Route("a", "b").stops().length + " " + new Route("a").name() + " " + new Route("a").name);
        // expect: 1 A a
    }
}
