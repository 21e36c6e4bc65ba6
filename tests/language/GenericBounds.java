// A type variable has the members of all of its bounds.
import java.util.List;

public class GenericBounds {
    static <T extends Comparable<? super T>> T largest(List<? extends T> items) {
        T best = items.get(0);
        for (T item : items) if (item.compareTo(best) > 0) best = item;
        return best;
    }

    static <T extends Number & Comparable<T>> double gap(T a, T b) {
        return a.compareTo(b) * (a.doubleValue() - b.doubleValue());
    }

    static <T extends Integer> int twice(T value) { return value * 2; }

    public static void main(String[] args) {
        System.out.println(largest(List.of(3, 9, 4)) + " " + largest(List.of("b", "a"))); // expect: 9 b
        System.out.println(gap(2.5, 4.0) + " " + twice(21)); // expect: 1.5 42
    }
}
