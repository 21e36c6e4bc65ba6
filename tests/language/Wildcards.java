// Wildcards give their upper bound to readers and take their lower bound from writers.
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

public class Wildcards {
    static double drain(List<? extends Number> source, List<? super Integer> sink) {
        double total = 0;
        for (var number : source) {
            total += number.doubleValue();
            sink.add(number.intValue());
        }
        return total;
    }

    static <T> void rotate(List<T> items) { items.add(items.remove(0)); }

    public static void main(String[] args) {
        List<Object> sink = new ArrayList<>();
        System.out.println(drain(List.of(1, 2.5f), sink) + " " + sink); // expect: 3.5 [1, 2]
        List<?> unknown = sink;
        rotate(unknown);
        Map<String, ? extends List<? extends CharSequence>> nested = Map.of("key", List.of("three"));
        System.out.println(unknown + " " + nested.get("key").get(0).length()); // expect: [2, 1] 5
    }
}
