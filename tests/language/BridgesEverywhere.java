// Erased signatures meet through inherited methods, defaults, lambdas and covariant results.
import java.util.*;
import java.util.function.*;

public class BridgesEverywhere {
    static class Plain {
        public String get() { return "plain"; }
    }

    static class Adopts extends Plain implements Supplier<String> {}

    static class Overrides extends Adopts {
        @Override public String get() { return "over " + super.get(); }
    }

    static class Generic<T> {
        public T apply(T value) { return value; }
    }

    interface Echo { String apply(String value); }

    static class Narrowed extends Generic<String> implements Echo {}

    interface Length extends Function<String, Integer> {
        @Override Integer apply(String text);
    }

    interface Shouts extends Consumer<String> {
        @Override default void accept(String text) { System.out.println(text.toUpperCase()); }
    }

    static abstract class Shape implements Comparable<Shape> {
        public abstract int compareTo(Shape other);

        abstract Shape copy();
    }

    static class Dot extends Shape {
        public int compareTo(Shape other) { return 7; }

        Dot copy() { return this; }
    }

    static <T extends Number & Comparable<T>> int mixed(T one, T other) {
        return one.compareTo(other) + one.intValue();
    }

    public static void main(String[] args) {
        for (Supplier<String> each : List.of(new Adopts(), new Overrides())) System.out.println(each.get());
        Echo echo = new Narrowed();
        System.out.println(echo.apply("echo"));
        Length length = String::length;
        Function<String, Integer> function = length;
        System.out.println(length.apply("four") + function.andThen(n -> n * 2).apply("sixsix"));
        Consumer<String> consumer = new Shouts() {};
        consumer.accept("loud");
        Comparable<Shape> comparable = new Dot();
        System.out.println(comparable.compareTo(((Shape) comparable).copy()) + mixed(3, 4));
    }
}
