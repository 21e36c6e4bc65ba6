// A failing `close` is suppressed by the body's exception, and thrown if there is none.
import java.util.Arrays;

public class SuppressedExceptions {
    static AutoCloseable failing(String name) {
        return () -> { throw new Exception(name); };
    }

    public static void main(String[] args) {
        try (AutoCloseable first = failing("first"); AutoCloseable second = failing("second")) {
            throw new IllegalStateException("body");
        } catch (Exception e) {
            System.out.println(e.getMessage() + " " + Arrays.toString(e.getSuppressed()));
            // expect: body [java.lang.Exception: second, java.lang.Exception: first]
        }
        try (AutoCloseable first = failing("first"); AutoCloseable second = failing("second")) {
            System.out.println("quiet body"); // expect: quiet body
        } catch (Exception e) {
            System.out.println(e.getMessage() + " " + e.getSuppressed().length); // expect: second 1
        }
    }
}
