// Lambdas and anonymous classes nest, and capture through every level.
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;

public class NestedLambdas {
    static final IntUnaryOperator FACTORIAL = n -> n == 0 ? 1 : n * NestedLambdas.FACTORIAL.applyAsInt(n - 1);

    public static void main(String[] args) {
        int base = args.length + 1000;
        Function<Integer, Function<Integer, IntUnaryOperator>> curried = a -> b -> c -> base + a * 100 + b * 10 + c;
        System.out.println(curried.apply(1).apply(2).applyAsInt(3)); // expect: 1123
        IntFunction<IntSupplier> mixed = start -> new IntSupplier() {
            int own = 5;

            public int getAsInt() {
                IntSupplier inner = () -> base + start + own++;
                return inner.getAsInt() + inner.getAsInt();
            }
        };
        System.out.println(mixed.apply(10).getAsInt() + " " + FACTORIAL.applyAsInt(5)); // expect: 2031 120
    }
}
