// The first matching clause catches, and an unmatched exception travels on.
import java.io.IOException;

public class CatchPicksTheFirstMatch {
    static String classify(Throwable problem) {
        try {
            throw problem;
        } catch (IllegalArgumentException e) {
            return "argument";
        } catch (IllegalStateException | ArithmeticException e) {
            RuntimeException common = e;
            return common.getClass().getSimpleName();
        } catch (Error e) {
            throw e;
        } catch (Throwable e) {
            return "other";
        }
    }

    public static void main(String[] args) {
        System.out.println(classify(new NumberFormatException()) + " " + classify(new IllegalStateException()) + " " + classify(new IOException()));
        // expect: argument IllegalStateException other
        try {
            classify(new Error("passes through"));
        } catch (Error e) {
            System.out.println(e); // expect: java.lang.Error: passes through
        }
    }
}
