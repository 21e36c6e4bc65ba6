// Lambdas take implicit, explicit or `var` parameters, and expression or block bodies.
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.IntBinaryOperator;

public class LambdaForms {
    public static void main(String[] args) {
        IntBinaryOperator implicit = (a, b) -> a - b, explicit = (int a, final int b) -> a * b, inferred = (var a, var b) -> {
            if (a > b) return a;
            return b;
        };
        System.out.println(implicit.applyAsInt(5, 3) + " " + explicit.applyAsInt(5, 3) + " " + inferred.applyAsInt(5, 3));
        // expect: 2 15 5
        List<String> log = new ArrayList<>();
        Consumer<String> discarding = word -> log.add(word);
        discarding.accept("kept");
        Object cast = (DoubleSupplier) () -> 1;
        System.out.println(log + " " + ((DoubleSupplier) cast).getAsDouble()); // expect: [kept] 1.0
    }
}
