// A small pipeline library, whose collectors nest as those of java.util.stream do.
import java.util.*;
import java.util.function.*;

public class NestedCollectors {
    record Collector<T, A, R>(Supplier<A> start, BiConsumer<A, T> add, Function<A, R> finish) {}

    static <T, C extends Collection<T>> Collector<T, ?, C> into(Supplier<C> factory) {
        return new Collector<>(factory, Collection::add, c -> c);
    }
    static <T> Collector<T, ?, List<T>> toList() { return into(ArrayList::new); }
    static <T> Collector<T, ?, Long> counting() { return new Collector<T, long[], Long>(() -> new long[1], (n, t) -> n[0]++, n -> n[0]); }
    static <T> Collector<T, ?, Integer> summing(ToIntFunction<? super T> f) {
        return new Collector<>(() -> new int[1], (n, t) -> n[0] += f.applyAsInt(t), n -> n[0]);
    }
    static <T, U, A, R> Collector<T, ?, R> mapping(Function<? super T, ? extends U> f, Collector<? super U, A, R> next) {
        return new Collector<>(next.start(), (A state, T t) -> next.add().accept(state, f.apply(t)), next.finish());
    }
    static <T, A, R, S> Collector<T, A, S> then(Collector<T, A, R> first, Function<R, S> last) {
        return new Collector<>(first.start(), first.add(), first.finish().andThen(last));
    }
    static <T, K, D, A> Collector<T, ?, Map<K, D>> grouping(Function<? super T, ? extends K> key, Collector<? super T, A, D> next) {
        return grouping(key, TreeMap::new, next);
    }
    static <T, K, D, A, M extends Map<K, D>> Collector<T, ?, M> grouping(Function<? super T, ? extends K> key, Supplier<M> factory, Collector<? super T, A, D> next) {
        return new Collector<T, Map<K, A>, M>(LinkedHashMap::new, (groups, t) -> next.add().accept(groups.computeIfAbsent(key.apply(t), k -> next.start().get()), t), groups -> {
            M result = factory.get();
            groups.forEach((k, state) -> result.put(k, next.finish().apply(state)));
            return result;
        });
    }

    static class Pipe<T> {
        final List<T> items;
        Pipe(Collection<? extends T> items) { this.items = new ArrayList<>(items); }
        @SafeVarargs static <T> Pipe<T> of(T... items) { return new Pipe<>(Arrays.asList(items)); }
        static <T> Pipe<T> from(Collection<T> items) { return new Pipe<>(items); }
        <R> Pipe<R> map(Function<? super T, ? extends R> f) { return new Pipe<>(collect(mapping(f, toList()))); }
        <R> Pipe<R> flatMap(Function<? super T, ? extends Pipe<? extends R>> f) {
            Pipe<R> all = of();
            items.forEach(item -> all.items.addAll(f.apply(item).items));
            return all;
        }
        Pipe<T> sorted(Comparator<? super T> order) { items.sort(order); return this; }
        <R, A> R collect(Collector<? super T, A, R> collector) {
            A state = collector.start().get();
            for (T item : items) collector.add().accept(state, item);
            return collector.finish().apply(state);
        }
        <A> A[] toArray(IntFunction<A[]> factory) { return items.toArray(factory.apply(0)); }
    }

    record Person(String name, String city, int age, List<String> pets) {}

    public static void main(String[] args) {
        var people = Pipe.of(new Person("Ann", "Oslo", 31, List.of("cat")), new Person("Bo", "Rome", 25, List.of()), new Person("Cy", "Oslo", 47, List.of("cat", "eel")));
        Map<String, Set<String>> names = people.collect(grouping(Person::city, mapping(Person::name, into(TreeSet::new))));
        System.out.println(names);
        System.out.println(people.collect(grouping(p -> p.age() > 30, grouping(p -> p.city().charAt(0), summing(p -> p.age())))));
        var sizes = people.collect(grouping(Person::city, LinkedHashMap::new, then(toList(), List::size)));
        System.out.println(sizes.get("Oslo") + 1);
        TreeMap<String, Long> pets = people.flatMap(p -> Pipe.from(p.pets())).collect(grouping(Function.identity(), TreeMap::new, counting()));
        System.out.println(Pipe.from(pets.entrySet()).sorted(Map.Entry.<String, Long>comparingByValue().reversed().thenComparing(Map.Entry.comparingByKey())).map(e -> e.getKey() + e.getValue()).collect(toList()));
        System.out.println(Pipe.from(pets.entrySet()).sorted(Map.Entry.comparingByValue(Comparator.reverseOrder())).map(Map.Entry::getKey).toArray(String[]::new)[1].length());
        System.out.println(people.sorted(Comparator.comparing(Person::city, Comparator.nullsFirst(String.CASE_INSENSITIVE_ORDER)).thenComparing(p -> -p.age())).map(Person::name).map(String::toUpperCase).collect(toList()));
        System.out.println(Pipe.of(1, 2.5, 3L).map(Number::intValue).collect(summing(n -> n)) * 2);
        System.out.println(Collections.max(pets.entrySet(), Map.Entry.comparingByValue()).getKey());
        List<String> frozen = people.map(Person::city).collect(then(toList(), Collections::unmodifiableList));
        System.out.println(frozen);
        long total = people.collect(counting());
        System.out.println(total + people.collect(then(mapping(p -> p.pets().size(), toList()), all -> all.get(1))));
    }
}
