// What is not public stays inside its package.
import vault.Safe;

public class Main {
    public static void main(String[] args) {
        new Safe().open(); // error:
    }
}
