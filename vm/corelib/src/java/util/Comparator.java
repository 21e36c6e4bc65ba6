package java.util;

import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/** An ordering: negative if the left value comes first, positive if the right one does. */
public interface Comparator<T> {
    int compare(T left, T right);

    static <T extends Comparable<? super T>> Comparator<T> naturalOrder() {
        return (Comparator<T>) NaturalOrder.ASCENDING;
    }

    static <T extends Comparable<? super T>> Comparator<T> reverseOrder() {
        return (Comparator<T>) NaturalOrder.DESCENDING;
    }

    static <T, U extends Comparable<? super U>> Comparator<T> comparing(Function<? super T, ? extends U> key) {
        return (left, right) -> key.apply(left).compareTo(key.apply(right));
    }

    static <T, U> Comparator<T> comparing(Function<? super T, ? extends U> key, Comparator<? super U> order) {
        return (left, right) -> order.compare(key.apply(left), key.apply(right));
    }

    static <T> Comparator<T> comparingInt(ToIntFunction<? super T> key) {
        return (left, right) -> Integer.compare(key.applyAsInt(left), key.applyAsInt(right));
    }

    static <T> Comparator<T> comparingLong(ToLongFunction<? super T> key) {
        return (left, right) -> Long.compare(key.applyAsLong(left), key.applyAsLong(right));
    }

    static <T> Comparator<T> comparingDouble(ToDoubleFunction<? super T> key) {
        return (left, right) -> Double.compare(key.applyAsDouble(left), key.applyAsDouble(right));
    }

    static <T> Comparator<T> nullsFirst(Comparator<? super T> order) {
        return withNulls(-1, order);
    }

    static <T> Comparator<T> nullsLast(Comparator<? super T> order) {
        return withNulls(1, order);
    }

    private static <T> Comparator<T> withNulls(int nullToOther, Comparator<? super T> order) {
        return (left, right) -> {
            if (left == null) return right == null ? 0 : nullToOther;
            if (right == null) return -nullToOther;
            return order == null ? 0 : order.compare(left, right);
        };
    }

    default Comparator<T> reversed() {
        return (left, right) -> compare(right, left);
    }

    default Comparator<T> thenComparing(Comparator<? super T> tieBreaker) {
        return (left, right) -> {
            int order = compare(left, right);
            return order != 0 ? order : tieBreaker.compare(left, right);
        };
    }

    default <U extends Comparable<? super U>> Comparator<T> thenComparing(Function<? super T, ? extends U> key) {
        return thenComparing(Comparator.<T, U>comparing(key));
    }

    default <U> Comparator<T> thenComparing(Function<? super T, ? extends U> key, Comparator<? super U> order) {
        return thenComparing(Comparator.<T, U>comparing(key, order));
    }

    default Comparator<T> thenComparingInt(ToIntFunction<? super T> key) {
        return thenComparing(Comparator.<T>comparingInt(key));
    }

    default Comparator<T> thenComparingLong(ToLongFunction<? super T> key) {
        return thenComparing(Comparator.<T>comparingLong(key));
    }

    default Comparator<T> thenComparingDouble(ToDoubleFunction<? super T> key) {
        return thenComparing(Comparator.<T>comparingDouble(key));
    }
}
