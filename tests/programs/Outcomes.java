// A small library of results that may be failures, which leans on inference.
import java.util.*;
import java.util.function.*;

public class Outcomes {
    @FunctionalInterface interface Throwing<T, E extends Exception> { T get() throws E; }
    sealed interface Try<T> permits Ok, Err {
        static <T> Try<T> of(Throwing<? extends T, ?> s) {
            try { return new Ok<>(s.get()); } catch (Exception e) { return new Err<>(e); }
        }
        default <U> Try<U> flatMap(Function<? super T, ? extends Try<U>> f) {
            return this instanceof Ok<T> ok ? f.apply(ok.value()) : new Err<>(((Err<T>) this).error());
        }
        default <U> Try<U> map(Function<? super T, ? extends U> f) { return flatMap(v -> of(() -> f.apply(v))); }
        default <R> R fold(Function<Exception, R> l, Function<T, R> r) {
            if (!(this instanceof Ok<T> ok)) return l.apply(((Err<T>) this).error);
            return r.apply(ok.value);
        }
    }
    record Ok<T>(T value) implements Try<T> {}
    record Err<T>(Exception error) implements Try<T> {}
    record Pair<A, B>(A a, B b) {
        <C> Pair<C, B> left(Function<A, C> f) { return new Pair<>(f.apply(a), b); }
    }
    static <T> Try<List<T>> sequence(Collection<? extends Try<T>> ts) {
        Try<List<T>> acc = new Ok<>(new ArrayList<>());
        for (Try<T> t : ts) acc = acc.flatMap(l -> t.map(v -> { l.add(v); return l; }));
        return acc;
    }
    static <A, B, C> Function<A, Function<B, C>> curry(BiFunction<A, B, C> f) { return a -> b -> f.apply(a, b); }
    static <T, R> List<R> map(Iterable<T> xs, Function<? super T, ? extends R> f) {
        var out = new ArrayList<R>();
        xs.forEach(x -> out.add(f.apply(x)));
        return out;
    }
    static <T, A> A reduce(List<T> xs, A zero, BiFunction<A, ? super T, A> f) {
        for (T x : xs) zero = f.apply(zero, x);
        return zero;
    }
    static <T, E extends Exception> T retry(int n, Throwing<T, E> t) throws E {
        while (true) try { return t.get(); } catch (RuntimeException e) { if (--n == 0) throw e; }
    }
    @SafeVarargs static <T> UnaryOperator<T> chain(UnaryOperator<T>... fs) {
        return x -> { for (var f : fs) x = f.apply(x); return x; };
    }
    public static void main(String[] args) {
        System.out.println(Try.of(() -> Integer.parseInt("42")).map(x -> x / 5.0).map(Math::floor));
        System.out.println(Try.of(() -> 1).map(x -> x / 0).<String>fold(Throwable::getMessage, Object::toString));
        System.out.println(sequence(map(List.of("1", "2"), s -> Try.of(() -> Long.valueOf(s)))));
        System.out.println(sequence(map(List.of("1", "z"), s -> Try.of(() -> Double.valueOf(s)))));
        System.out.println(curry((String s, Integer n) -> s.repeat(n)).apply("ab").apply(2));
        int[] tries = {0};
        System.out.println(retry(5, () -> 10 / (tries[0]++ / 2)) + " after " + tries[0]);
        System.out.println(chain(String::trim, String::toUpperCase, (String s) -> s + "!").apply(" hey "));
        System.out.println(reduce(List.of(1, 2, 3), 0, Integer::sum) + 1);
        System.out.println(reduce(List.of("a", "bc"), new StringBuilder(), StringBuilder::append).reverse());
        System.out.println(new Pair<>("four", 4.0).left(String::length).left(int[]::new).a().length);
        Function<Integer, Integer> twice = x -> x * 2;
        System.out.println(twice.andThen(twice).<String>compose(String::length).apply("abc"));
    }
}
