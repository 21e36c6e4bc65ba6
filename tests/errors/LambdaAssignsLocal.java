// A lambda cannot assign a local of its method.
import java.util.function.IntConsumer;

public class LambdaAssignsLocal {
    public static void main(String[] args) {
        int total = 0;
        IntConsumer add = value -> total += value; // error:
    }
}
