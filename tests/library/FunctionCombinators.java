// The functional interfaces compose.
import java.util.Comparator;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

public class FunctionCombinators {
    public static void main(String[] args) {
        Function<Integer, Integer> twice = n -> n * 2, next = n -> n + 1;
        BiFunction<Integer, Integer, Integer> add = Integer::sum;
        System.out.println(twice.andThen(next).apply(5) + " " + twice.compose(next).apply(5) + " " + add.andThen(twice).apply(1, 2) + " " + Function.identity().apply("same"));
        // expect: 11 12 6 same
        Predicate<String> empty = String::isEmpty;
        IntPredicate even = n -> n % 2 == 0;
        System.out.println(empty.negate().and(s -> s.length() < 3).test("ab") + " " + Predicate.not(empty).test("") + " " + even.or(n -> n > 9).test(11));
        // expect: true false true
        StringBuilder log = new StringBuilder();
        Consumer<String> append = log::append;
        append.andThen(append).accept(BinaryOperator.<String>maxBy(Comparator.naturalOrder()).apply("a", "b"));
        System.out.println(log); // expect: bb
    }
}
