// Lazy sequences, a trampoline and the Y combinator.
import java.util.*;
import java.util.function.*;

public class Combinators {
    static abstract class Seq<T> implements Iterable<T> {
        static <T> Seq<T> from(Supplier<Iterator<T>> s) { return new Seq<>() { public Iterator<T> iterator() { return s.get(); } }; }
        static <T> Seq<T> iterate(T seed, UnaryOperator<T> f) {
            return from(() -> new Iterator<T>() {
                T cur = seed;
                public boolean hasNext() { return true; }
                public T next() { try { return cur; } finally { cur = f.apply(cur); } }
            });
        }
        <R> Seq<R> map(Function<? super T, ? extends R> f) {
            class Mapped implements Iterator<R> {
                final Iterator<T> in = Seq.this.iterator();
                public boolean hasNext() { return in.hasNext(); }
                public R next() { return f.apply(in.next()); }
            }
            return from(Mapped::new);
        }
        Seq<T> take(int n) {
            return from(() -> { var l = new ArrayList<T>(n); for (var i = iterator(); l.size() < n && i.hasNext(); ) l.add(i.next()); return l.iterator(); });
        }
        <U, R> Seq<R> zip(Iterable<U> o, BiFunction<T, U, R> f) { return from(() -> { Iterator<U> u = o.iterator(); return map(t -> f.apply(t, u.next())).iterator(); }); }
        <C extends Collection<? super T>> C into(C c) { iterator().forEachRemaining(c::add); return c; }
        double sum(ToDoubleFunction<? super T> f) { double s = 0; for (T t : this) s += f.applyAsDouble(t); return s; }
    }
    interface Trampoline<T> {
        Trampoline<T> bounce();
        default boolean done() { return false; }
        default T result() { Trampoline<T> t = this; while (!t.done()) t = t.bounce(); return t.result(); }
        static <T> Trampoline<T> of(T v) {
            return new Trampoline<T>() {
                public Trampoline<T> bounce() { throw new AssertionError(); }
                public boolean done() { return true; }
                public T result() { return v; }
            };
        }
    }
    static Trampoline<Long> sum(long n, long acc) { return n == 0 ? Trampoline.of(acc) : () -> sum(n - 1, acc + n); }
    interface Self<F> extends Function<Self<F>, F> {}
    static <A, B> Function<A, B> y(Function<Function<A, B>, Function<A, B>> f) {
        Self<Function<A, B>> r = w -> f.apply(x -> w.apply(w).apply(x));
        return r.apply(r);
    }
    static <T extends Number & Comparable<T>> T max(T a, T b) { return a.compareTo(b) > 0 ? a : b; }
    public static void main(String[] args) {
        var fib = Seq.iterate(new long[] {0, 1}, p -> new long[] {p[1], p[0] + p[1]}).map(p -> p[0]);
        System.out.println(fib.take(10).into(new LinkedHashSet<>()));
        System.out.println(fib.zip(Seq.iterate('a', c -> (char) (c + 1)), Map::entry).take(3).into(new ArrayList<Object>()));
        System.out.println(Seq.iterate(1, i -> i + 1).take(1000).sum(i -> 1.0 / i / i));
        System.out.println(sum(100_000, 0).result());
        System.out.println(Combinators.<Integer, Long>y(f -> n -> n < 2 ? 1 : n * f.apply(n - 1)).apply(20));
        System.out.println(max(2.5, 1.5).intValue() + max(1L, 7L));
        Iterable<String> once = Arrays.asList("x", "y")::iterator;
        for (String s : once) System.out.print(s);
        System.out.println();
    }
}
