// Numeric arms are promoted together, unless the target type takes each as it is.
import java.util.function.IntSupplier;

public class SwitchExpressionTypes {
    public static void main(String[] args) {
        int key = args.length;
        var promoted = switch (key) { case 0 -> 1; default -> 2.5; };
        Object separate = switch (key) { case 0 -> 1; default -> 2.5; };
        IntSupplier lambda = switch (key) { case 0 -> () -> 7; default -> null; };
        System.out.println(promoted + " " + separate + " " + lambda.getAsInt()); // expect: 1.0 1 7
    }
}
