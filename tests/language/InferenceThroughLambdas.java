// Type arguments are inferred from what lambdas return, through chains and nested calls.
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;

public class InferenceThroughLambdas {
    static <T, R> List<R> map(List<T> items, Function<? super T, ? extends R> mapper) {
        List<R> results = new ArrayList<>();
        items.forEach(item -> results.add(mapper.apply(item)));
        return results;
    }

    static <T, A> A fold(List<T> items, A start, BiFunction<A, T, A> step) {
        for (T item : items) start = step.apply(start, item);
        return start;
    }

    public static void main(String[] args) {
        List<Integer> lengths = map(List.of("one", "three"), word -> word.length());
        System.out.println(map(map(lengths, n -> "x".repeat(n)), String::length).get(1) + 1); // expect: 6
        Map<Integer, Map<String, List<Double>>> index = new HashMap<>();
        index.computeIfAbsent(1, key -> new TreeMap<>()).computeIfAbsent("a", key -> new ArrayList<>()).add(0.5);
        System.out.println(index); // expect: {1={a=[0.5]}}
        System.out.println(fold(lengths, new StringBuilder(), (text, n) -> text.append(n * 2)).reverse()); // expect: 016
    }
}
