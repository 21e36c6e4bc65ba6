// Demi has one thread.
// expected: Demi's output, not HotSpot's
public class LeftOutThreads {
    public static void main(String[] args) {
        new Thread(() -> System.out.println("elsewhere")).start(); // error: left out
    }
}
