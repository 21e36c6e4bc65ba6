// A lambda's arity and whether it gives a value choose among overloads.
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;

public class OverloadByLambdaShape {
    static String run(Runnable action) { return "Runnable"; }
    static String run(Supplier<String> action) { return "Supplier"; }
    static String run(UnaryOperator<String> action) { return "UnaryOperator"; }
    static String measure(ToIntFunction<String> action) { return "int"; }
    static String measure(Function<String, Object> action) { return "Object"; }

    public static void main(String[] args) {
        System.out.println(run(() -> {}) + " " + run(() -> "text") + " " + run(x -> x) + " " + run(() -> "text".trim()));
        // expect: Runnable Supplier UnaryOperator Supplier
        System.out.println(measure((String s) -> s.length()) + " " + measure((String s) -> s.trim()) + " " + measure(String::length));
        // expect: int Object int
    }
}
