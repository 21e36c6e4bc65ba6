// Valid programs at the edges of overload choice and inference.
import java.io.*;
import java.util.*;
import java.util.function.*;

public class InferenceCorners {
    interface Risky<T, E extends Exception> { T get() throws E; }
    static <T, E extends Exception> T attempt(Risky<T, E> risky) throws E { return risky.get(); }
    static <E extends Throwable> void sneak(Throwable thrown) throws E { throw (E) thrown; }
    static <T> T id(T value) { return value; }
    static <T> String kind(T[] array) { return "array"; }
    static <T> String kind(List<T> list) { return "list"; }
    static <T extends Number> String kind(T number) { return "number"; }
    static String kind(Object object) { return "object"; }
    static <T> String runtimeType(T... values) { return values.getClass().getSimpleName(); }
    static <T> void swap(List<T> list) { list.set(0, list.set(1, list.get(0))); }
    static <T extends Comparable<? super T>> T largest(Collection<? extends T> values) { return Collections.max(values); }
    static <K, V extends Comparable<V>> K best(Map<K, V> map) { return Collections.max(map.entrySet(), Comparator.comparing(Map.Entry::getValue)).getKey(); }
    static <T, R> Function<T, R> fix(Function<Function<T, R>, Function<T, R>> f) { return t -> f.apply(fix(f)).apply(t); }
    static <A, B, C> Function<A, Function<B, C>> curry(BiFunction<A, B, C> f) { return a -> b -> f.apply(a, b); }
    static <T extends CharSequence & Comparable<T>> int weigh(T one, T other) { return one.length() + one.compareTo(other); }
    static <T extends Enum<T> & Supplier<String>> String describe(Class<T> type) { return type.getEnumConstants()[0].get(); }
    static int sum(List<? extends List<? extends Number>> rows) {
        int sum = 0;
        for (var row : rows) for (var cell : row) sum += cell.intValue();
        return sum;
    }
    enum Mood implements Supplier<String> { CALM; public String get() { return name(); } }
    static abstract class Node<N extends Node<N>> implements Comparable<N> {
        N next;
        public int compareTo(N other) { return 0; }
        static int depth(Node<?> node) { return node.next == null ? 1 : 1 + depth(node.next); }
    }
    static class Leaf extends Node<Leaf> {}
    static class Tree<K extends Comparable<K>, V> {
        class Entry<X> { K key; X extra; Entry(K key, X extra) { this.key = key; this.extra = extra; } }
        Entry<V> make(K key, V value) { return new Entry<>(key, value); }
        <U extends V> Tree(U seed) {}
        Iterator<K> once(K key) {
            return new Iterator<>() {
                K left = key;
                public boolean hasNext() { return left != null; }
                public K next() { try { return left; } finally { left = null; } }
            };
        }
    }
    sealed interface Either<L, R> {
        record Left<L, R>(L value) implements Either<L, R> {}
        record Right<L, R>(R value) implements Either<L, R> {}
        default <T> T fold(Function<? super L, ? extends T> left, Function<? super R, ? extends T> right) {
            return this instanceof Left<L, R> l ? left.apply(l.value()) : right.apply(((Right<L, R>) this).value());
        }
        default <T> Either<L, T> map(Function<R, T> f) { return fold(Left::new, r -> new Right<>(f.apply(r))); }
    }

    public static void main(String[] args) {
        System.out.println(attempt(() -> "safe").length());
        try {
            attempt(() -> { throw new IOException("inferred"); });
        } catch (IOException e) {
            System.out.println(e.getMessage());
        }
        try {
            sneak(new Exception("sneaked"));
        } catch (Exception e) {
            System.out.println(e.getMessage());
        }
        System.out.println(kind(new String[0]) + kind(new int[0]) + kind(List.of()) + kind(1) + kind(id("s")) + kind(new ArrayList<>()));
        System.out.println(runtimeType(1, 2) + runtimeType(1, 2.0) + runtimeType() + runtimeType(new int[0]) + runtimeType("a", null) + runtimeType(List.of(1), Set.of(2)));
        List<?> unknown = new ArrayList<>(List.of(1, "two"));
        swap(unknown);
        System.out.println(unknown + " " + largest(List.of(3, 9)) + best(Map.of("a", 1, "b", 2)));
        Function<Integer, Integer> factorial = fix(self -> n -> n < 2 ? 1 : n * self.apply(n - 1));
        System.out.println(factorial.apply(5) + curry(String::concat).apply("a").apply("b") + curry((Integer a, Integer b) -> a * b).apply(2).apply(3));
        System.out.println(weigh("b", "a") + describe(Mood.class) + sum(List.of(List.of(1), Arrays.asList(2.5, 3L))) + Node.depth(new Leaf()));
        var tree = new Tree<String, Number>(1);
        System.out.println(tree.make("k", 2).key.length() + tree.make("k", 2).extra.intValue() + tree.once("x").next() + tree.new Entry<>("k", 'c').extra.charValue());
        Either<String, Integer> either = new Either.Right<>(20);
        int answer = either.map(n -> n * 2.1).fold(String::length, Double::intValue);
        System.out.println(answer + " " + either.fold(l -> 1, r -> 2.0));
        var anonymous = new Object() { int count; int bump() { return ++count; } };
        List.of(anonymous).forEach(each -> each.bump());
        System.out.println(anonymous.count + id(anonymous).bump());
        Map<String, Supplier<List<? extends Number>>> table = Map.of("ints", () -> List.of(1), "none", Collections::emptyList);
        System.out.println(table.get("ints").get().get(0).doubleValue());
        List<BiFunction<Integer, Integer, Object>> operations = Arrays.asList(Math::max, (a, b) -> a + "" + b, Integer::compare);
        operations.forEach(operation -> System.out.print(operation.apply(1, 2)));
        System.out.println(id(args.length > 0 ? 1 : 'a'));
        StringBuilder text = new StringBuilder().append(id(1)).append(id('c')).append(Objects.requireNonNull("s")).append(Optional.of(2.5).orElse(0.0));
        System.out.println(text + String.valueOf(id(new char[] {'o', 'k'})) + Math.max(id(1), id(2L)) + Math.abs(Objects.requireNonNullElse(null, -3)));
        PriorityQueue<int[]> queue = new PriorityQueue<>((a, b) -> a[1] - b[1]);
        PriorityQueue<long[]> other = new PriorityQueue<>(Comparator.comparingLong(a -> a[0]));
        Map<String, Integer> ordered = new TreeMap<>(Comparator.comparing(String::length).thenComparing(Function.identity()));
        Set<List<Integer>> seen = new HashSet<>(Collections.singleton(new ArrayList<>(Arrays.asList(1, 2))));
        Set<Object> identity = Collections.newSetFromMap(new IdentityHashMap<>());
        Map<Class<? extends Number>, Function<String, ? extends Number>> parsers = new HashMap<>();
        parsers.put(Integer.class, Integer::parseInt);
        System.out.println(seen + " " + parsers.get(Integer.class).apply("7") + queue.size() + other.size() + ordered + identity);
        ThreadLocalLike<List<String>> holder = ThreadLocalLike.withInitial(ArrayList::new);
        Comparable<String> comparable = args.length > 0 ? "a" : s -> 4;
        System.out.println(holder.value + "" + comparable.compareTo("") + (args.length > 0 ? new ArrayList<String>() : new LinkedList<String>()).size());
        List raw = new ArrayList<>(List.of(2, 1));
        Collections.sort(raw);
        raw.sort((a, b) -> ((Comparable) b).compareTo(a));
        Object least = Collections.min(raw);
        System.out.println(raw + "" + least + Optional.empty().map(Object::toString).orElseGet(String::new).isEmpty());
    }

    record ThreadLocalLike<T>(T value) {
        static <S> ThreadLocalLike<S> withInitial(Supplier<? extends S> supplier) { return new ThreadLocalLike<>(supplier.get()); }
    }
}
