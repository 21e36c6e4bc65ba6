// Precise rethrow, `finally`, initialisers and anonymous classes.
import java.io.IOException;

public class CheckedExceptionCorners {
    static class Narrow extends IOException {}

    static int io() throws IOException { return 0; }

    static <E extends Throwable> void sneak(Throwable t) throws E { throw (E) t; }

    static int early = io(); // error: unreported exception `IOException`

    static class Declares {
        int size = io();

        Declares() throws Exception {}
    }

    static class Forgets extends Declares { // error: unreported exception `Exception`
    }

    void precise() throws IOException {
        try { io(); } catch (Exception e) { throw e; }
    }

    void filtered() {
        try { io(); } catch (IOException e) {} catch (Throwable t) { throw t; }
        try { io(); } catch (Narrow e) {} // error: unreported exception `IOException`
        sneak(new IOException());
    }

    void reassigned() throws IOException {
        try {
            io();
        } catch (Exception e) {
            e = new Exception();
            throw e; // error: unreported exception `Exception`
        }
    }

    void overridden() {
        try { io(); } finally { return; }
    }

    Object anonymous() throws IOException {
        return new Object() { int size = io(); };
    }

    public static void main(String[] args) {
    }
}
