// A visitor, a self-typed builder and an event bus.
import java.util.*;
import java.util.function.*;

public class DesignPatterns {
    interface Visitor<R> { R num(int n); R add(Expr a, Expr b); R neg(Expr a); }
    interface Expr { <R> R accept(Visitor<R> v); }
    static Expr num(int n) { return new Expr() { public <R> R accept(Visitor<R> v) { return v.num(n); } }; }
    static Expr add(Expr a, Expr b) { return new Expr() { public <R> R accept(Visitor<R> v) { return v.add(a, b); } }; }
    static abstract class Pizza {
        final Set<String> toppings;
        abstract static class Builder<T extends Builder<T>> {
            Set<String> toppings = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
            T add(String t) { toppings.add(t); return self(); }
            abstract Pizza build();
            protected abstract T self();
        }
        Pizza(Builder<?> b) { toppings = Collections.unmodifiableSet(b.toppings); }
    }
    static class Calzone extends Pizza {
        final boolean sauce;
        static class Builder extends Pizza.Builder<Builder> {
            private boolean sauce;
            Builder sauce() { sauce = true; return this; }
            @Override Calzone build() { return new Calzone(this); }
            @Override protected Builder self() { return this; }
        }
        private Calzone(Builder b) { super(b); sauce = b.sauce; }
    }
    static class Bus {
        private final Map<Class<?>, List<Consumer<Object>>> subs = new HashMap<>();
        class Subscription implements AutoCloseable {
            Runnable undo;
            public void close() { undo.run(); System.out.println("left " + Bus.this.subs.size()); }
        }
        <E> Subscription on(Class<E> type, Consumer<? super E> h) {
            Consumer<Object> c = o -> h.accept(type.cast(o));
            subs.computeIfAbsent(type, t -> new ArrayList<>()).add(c);
            return new Subscription() {{ undo = () -> subs.get(type).remove(c); }};
        }
        void post(Object e) {
            for (Class<?> k : subs.keySet())
                if (k.isAssignableFrom(e.getClass())) List.copyOf(subs.get(k)).forEach(c -> c.accept(e));
        }
    }
    public static void main(String[] args) {
        System.out.println(add(num(1), add(num(2), num(3))).accept(new Visitor<>() {
            public String num(int n) { return "" + n; }
            public String add(Expr a, Expr b) { return "(" + a.accept(this) + "+" + b.accept(this) + ")"; }
            public String neg(Expr a) { return "-" + a.accept(this); }
        }).toString());
        Calzone c = new Calzone.Builder().add("ham").sauce().add("Egg").add("HAM").build();
        System.out.println(c.toppings + " " + c.sauce);
        try { c.toppings.clear(); } catch (UnsupportedOperationException e) { System.out.println(e); }
        Bus bus = new Bus();
        try (var s = bus.on(Number.class, n -> System.out.println(n.intValue() * 2))) {
            bus.post(2.7); bus.post("no"); bus.post(4L);
        }
        bus.post(1);
    }
}
