// `become` leaves nothing to do after its call, and `?.` needs a reference and gives one.
// flags: --enable-preview
// expected: Demi's output, not HotSpot's
public class MisusedPreviewFeatures {
    static int count() { return 0; }

    static long widened() {
        become count(); // error: not declared as `long`
    }

    static int guarded() {
        try {
            become count(); // error: inside `try`
        } finally {
            count();
        }
    }

    static void nullSafe(int number, String text) {
        number?.toString(); // error: cannot be dereferenced
        String length = text?.length(); // error: `Integer` cannot be converted to `String`
    }
}
