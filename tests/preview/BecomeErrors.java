// flags: --enable-preview
// expected: Demi's output, not HotSpot's
public class BecomeErrors {
    static int one() { return 1; }
    static <T> T same(T value) { return value; }

    BecomeErrors() {
        become main(null); // error: only as a statement of a method
    }

    static int guarded() {
        try {
            become one(); // error: inside `try`
        } finally {
            one();
        }
    }

    int locked() {
        synchronized (this) {
            become one(); // error: `synchronized`
        }
    }

    static long widened() {
        become one(); // error: not declared as `long`
    }

    static String cast() {
        become same("text"); // error: not declared as `String`
    }

    static void dropped() {
        become one(); // error: not declared as `void`
    }

    public static void main(String[] args) {}
}
