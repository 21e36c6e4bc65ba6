// What inference accepts and what it refuses, side by side.
import java.util.*;
import java.util.function.*;

public class InferenceLimits {
    static <T> T id(T value) { return value; }
    static <T> T either(T one, T other) { return one; }
    static <T extends Comparable<T>> T max(T one, T other) { return one; }
    static <T extends Number> double half(T value) { return 0; }
    static <T> void addTo(List<T> list, T value) {}
    static <T> void copy(List<? super T> to, List<? extends T> from) {}
    static <T> void same(List<T> one, List<T> other) {}
    static <T, R> List<R> map(List<T> list, Function<? super T, ? extends R> f) { return null; }
    static <T> T make(Supplier<T> supplier) { return null; }
    static <A, B, C> Function<A, C> after(Function<B, C> second, Function<A, B> first) { return null; }
    static <T> T[] array(T... values) { return values; }
    static <E extends Enum<E>> E first(Class<E> type) { return null; }
    static <C extends Collection<String>> C fill(C target) { return target; }
    static <T extends Runnable & Comparable<T>> void both(T value) {}
    static <T> T anything() { return null; }
    enum Colour { RED }

    void run(List<String> strings, List<Integer> integers, List<? extends Number> numbers, List<?> unknown, List raw) {
        long widened = id(1);
        Long notBoxed = id(1); // error:
        int narrowed = id(1L); // error:
        byte constant = id(1); // error:
        Object mixed = either(1, "one");
        Number number = either(1, 2.0);
        Integer notAnInteger = either(1, 2.0); // error:
        Comparable<?> comparable = either(1, "one");
        int size = either(new ArrayList<String>(), new HashSet<String>()).size();
        max(1, 2);
        max(1, "two"); // error:
        max(new Object(), new Object()); // error:
        half(1);
        half("one"); // error:
        addTo(strings, "one");
        addTo(strings, 1); // error:
        addTo(numbers, 1); // error:
        addTo(unknown, null);
        copy(new ArrayList<Object>(), strings);
        copy(strings, integers); // error:
        same(strings, integers); // error:
        same(unknown, unknown); // error:
        same(strings, new ArrayList<>());
        same(raw, strings);
        List<Object> objects = List.of(1, "two");
        List<Number> someNumbers = Arrays.asList(1, 2.0);
        List<String> notStrings = List.of(1, 2); // error:
        List<Long> notLongs = List.of(1, 2); // error:
        List<List<String>> nested = List.of(List.of(), new ArrayList<>(), Collections.emptyList());
        List<List<String>> badlyNested = List.of(List.of(1)); // error:
        Map<String, List<Integer>> table = new HashMap<>(Map.of("a", List.of(1)));
        Set<String> notCopied = new HashSet<>(integers); // error:
        List<String> fromRaw = new ArrayList<>(raw);
        List<String> throughId = id(raw);
        List<Integer> lengths = map(strings, s -> s.length());
        List<Object> asObjects = map(strings, String::length);
        List<String> notLengths = map(strings, s -> s.length()); // error:
        List<String> notByReference = map(strings, String::length); // error:
        int sum = map(map(strings, s -> s.length()), n -> n * 2).get(0) + 1;
        map(integers, n -> n.length()); // error:
        List<String> made = make(ArrayList::new);
        List<String> madeByLambda = make(() -> new ArrayList<>());
        String notMade = make(() -> 1); // error:
        Supplier<Supplier<String>> twice = make(() -> () -> () -> "deep");
        Function<String, Integer> composed = after(n -> n + 1, s -> s.length());
        String[] words = array("a", "b");
        int[] notInts = array(1, 2); // error:
        Colour colour = first(Colour.class);
        first(String.class); // error:
        TreeSet<String> filled = fill(new TreeSet<>());
        fill(integers); // error:
        both("not runnable"); // error:
        int any = anything();
        Runnable runnable = id(() -> {});
        Object noInterface = id(() -> {}); // error:
        InferenceLimits.<String>id("one").length();
        InferenceLimits.<String>id(1); // error:
        InferenceLimits.<String, String>id("one"); // error:
        InferenceLimits.<String>half("one"); // error:
        var list = new ArrayList<>();
        list.add(1);
        String notInferred = list.get(0); // error:
        Comparator<String> chained = Comparator.comparing(s -> s.length()).reversed(); // error:
        Comparator<String> typed = Comparator.comparing((String s) -> s.length()).reversed();
        Comparator<String> exact = Comparator.comparing(String::length).thenComparing(Comparator.reverseOrder());
        Comparator<Map.Entry<String, Integer>> byValue = Comparator.comparing(Map.Entry::getValue);
        Comparator<Object> notComparable = Comparator.naturalOrder(); // error:
        Comparator<String> byList = Comparator.comparing(s -> strings); // error:
        Collections.sort(new ArrayList<Object>()); // error:
        double largest = Collections.max(integers);
        List<String> chosen = size > 0 ? new ArrayList<>() : Collections.emptyList();
        List<String> notChosen = size > 0 ? new ArrayList<>() : integers; // error:
        addTo(nested, switch (size) { case 0 -> new ArrayList<>(); default -> List.of("one"); });
        Optional<List<String>> optional = Optional.of("a").map(s -> new ArrayList<>());
        Optional<Number> flat = Optional.of("a").flatMap(s -> Optional.of(1));
    }
}
