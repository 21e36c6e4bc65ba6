// A lambda's parameters and result must fit its target.
import java.util.function.Supplier;

public class LambdaDoesNotFit {
    public static void main(String[] args) {
        Runnable action = value -> {}; // error:
        Supplier<String> text = () -> 1; // error:
    }
}
