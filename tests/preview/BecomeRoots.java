// flags: --enable-preview
// expected: Demi's output, not HotSpot's
// A tail call keeps its arguments alive, and nothing else of the frame that it ends.
import java.lang.ref.WeakReference;

public class BecomeRoots {
    record Link(int value, Link next) {}

    static class Late {
        static final int[] TABLE = new int[100];

        static {
            System.gc();
        }

        static String join(StringBuilder first, int number, StringBuilder second) {
            return first + " " + number + " " + second;
        }
    }

    static class Broken {
        static int value = 1 / Late.TABLE[0];

        static int get() {
            return value;
        }
    }

    static Link build(int n, Link list) {
        if (n == 0) return list;
        become build(n - 1, new Link(n, list));
    }

    static int total(Link list, int sum) {
        if (list == null) return sum;
        become total(list.next(), sum + list.value());
    }

    static String whileInitialising() {
        become Late.join(new StringBuilder("still"), 2, new StringBuilder("here"));
    }

    static boolean dropsLocals() {
        Object local = new Object();
        become isCollected(new WeakReference<>(local));
    }

    static boolean isCollected(WeakReference<?> reference) {
        System.gc();
        return reference.get() == null;
    }

    static int broken() {
        become Broken.get();
    }

    static int length(String text) {
        become text.length();
    }

    static String vanishes() {
        become caller();
    }

    static String caller() {
        return new Throwable().getStackTrace()[1].getMethodName();
    }

    public static void main(String[] args) {
        System.out.println(total(build(100, null), 0)); // expect: 5050
        System.out.println(whileInitialising()); // expect: still 2 here
        System.out.println(dropsLocals()); // expect: true
        for (int i = 0; i < 20; i++) vanishes();
        System.out.println(vanishes()); // expect: main
        try {
            broken();
        } catch (ExceptionInInitializerError error) {
            System.out.println(error.getCause().getMessage()); // expect: / by zero
        }
        try {
            length(null);
        } catch (NullPointerException error) {
            System.out.println(error.getStackTrace()[0].getMethodName()); // expect: length
            System.out.println(error.getMessage().contains("String.length()")); // expect: true
        }
    }
}
