// A checked exception must be caught or declared.
import java.io.IOException;

public class UnreportedException {
    public static void main(String[] args) {
        Thread.sleep(1); // error:
        throw new IOException(); // error:
    }
}
