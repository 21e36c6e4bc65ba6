// The failure is in the glue of the reference, so there is nothing to say, and the caller is not to blame.
import java.util.function.Function;
import java.util.function.ToIntFunction;

public class NullThroughMethodReferences {
    static void show(Runnable action) {
        try {
            action.run();
        } catch (NullPointerException e) {
            System.out.println(e.getMessage() + " at line " + e.getStackTrace()[0].getLineNumber());
        }
    }

    public static void main(String[] args) {
        ToIntFunction<String> length = String::length;
        Function<Integer, Integer> absolute = Math::abs;
        for (int i = 0; i < 2; i++) {
            show(() -> length.applyAsInt(null));
            show(() -> absolute.apply(null));
            for (int warm = 0; warm < 2000; warm++) length.applyAsInt("" + absolute.apply(warm));
        }
    }
}
