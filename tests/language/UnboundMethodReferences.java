// An unbound reference takes its receiver as the first argument, and dispatches on it.
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;

public class UnboundMethodReferences {
    public static void main(String[] args) {
        Function<Object, String> text = Object::toString;
        BiFunction<String, Integer, Character> at = String::charAt;
        ToIntFunction<List<String>> size = List<String>::size;
        UnaryOperator<int[]> copy = int[]::clone;
        System.out.println(text.apply(List.of(1)) + " " + at.apply("abc", 1) + " " + size.applyAsInt(List.of("a")) + " " + copy.apply(new int[2]).length);
        // expect: [1] b 1 2
    }
}
