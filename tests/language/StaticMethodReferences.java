// A static method reference picks its overload, and boxes, widens or packs its arguments.
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.LongBinaryOperator;
import java.util.function.ToDoubleFunction;

public class StaticMethodReferences {
    public static void main(String[] args) {
        Function<String, Integer> parse = Integer::parseInt;
        ToDoubleFunction<Integer> root = Math::sqrt;
        LongBinaryOperator larger = Math::max;
        BiFunction<String, String, List<String>> pack = Arrays::asList;
        System.out.println(parse.apply("12") + " " + root.applyAsDouble(16) + " " + larger.applyAsLong(1, 1L << 40) + " " + pack.apply("a", "b"));
        // expect: 12 4.0 1099511627776 [a, b]
    }
}
