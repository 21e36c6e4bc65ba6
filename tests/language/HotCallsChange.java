// Inlined calls stay right when a new class, a null or an exception turns up after the loop is hot.
public class HotCallsChange {
    interface Source { int next(int step); }

    static class Counter implements Source {
        int count;
        public int next(int step) { return count += step; }
        final int peek() { return count; }
    }

    static class Divider extends Counter {
        @Override public int next(int step) {
            try {
                return 100 / (step % 5);
            } catch (ArithmeticException zero) {
                step = -1;
                return step;
            }
        }
    }

    static class Late implements Source {
        static { System.out.println("Late is initialised"); }
        public int next(int step) { return new int[2][step % 3].length + "ab".charAt(step % 3); }
    }

    public static void main(String[] args) {
        Source source = new Counter();
        Counter watched = (Counter) source;
        long sum = 0;
        for (int i = 0; i < 20_000; i++) {
            if (i == 4000) source = new Divider();
            if (i == 8000) source = new Late();
            if (i == 12_000) source = step -> step;
            if (i == 19_998) watched = null;
            if (i == 19_999) source = null;
            try {
                sum += source.next(i) + watched.peek();
            } catch (StringIndexOutOfBoundsException outside) {
                sum++;
            } catch (NullPointerException missing) {
                System.out.println(missing.getStackTrace()[0].getMethodName() + " " + missing.getMessage().split(" because")[0]);
            }
        }
        System.out.println(sum);
    }
}
