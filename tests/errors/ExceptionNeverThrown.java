// A checked exception can be caught only where it can be thrown.
import java.io.IOException;

public class ExceptionNeverThrown {
    public static void main(String[] args) {
        try {
            System.out.println("safe");
        } catch (IOException e) { // error:
            System.out.println("never");
        }
    }
}
