// Rethrowing a caught exception throws only what the `try` block can.
import java.io.IOException;

public class PreciseRethrow {
    static void relay() throws IOException {
        try {
            throw new IOException("relayed");
        } catch (Exception e) {
            throw e;
        }
    }

    public static void main(String[] args) {
        try {
            relay();
        } catch (IOException e) {
            System.out.println(e); // expect: java.io.IOException: relayed
        }
    }
}
