// `::new` makes objects, inner objects and arrays.
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;

public class ConstructorReferences {
    int base = 40;

    class Inner {
        final int value;

        Inner(int extra) { value = base + extra; }
    }

    Function<Integer, Inner> factory() { return Inner::new; }

    public static void main(String[] args) {
        Supplier<List<String>> list = ArrayList::new;
        Function<String, StringBuilder> builder = StringBuilder::new;
        IntFunction<String[][]> rows = String[][]::new;
        System.out.println(list.get() + " " + builder.apply("ab").reverse() + " " + rows.apply(3).length);
        // expect: [] ba 3
        System.out.println(new ConstructorReferences().factory().apply(2).value); // expect: 42
    }
}
