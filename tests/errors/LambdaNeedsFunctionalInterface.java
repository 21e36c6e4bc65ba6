// A lambda's target has exactly one abstract method.
import java.util.Iterator;

public class LambdaNeedsFunctionalInterface {
    public static void main(String[] args) {
        Object action = () -> {}; // error:
        Iterator<String> words = () -> "word"; // error:
    }
}
