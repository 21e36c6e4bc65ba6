package java.util;

/** The order that {@link Comparable} values give themselves, which a null comparator stands for. */
final class NaturalOrder {
    static final Comparator<?> ASCENDING = (left, right) -> ((Comparable<Object>) left).compareTo(right);
    static final Comparator<?> DESCENDING = (left, right) -> ((Comparable<Object>) right).compareTo(left);

    private NaturalOrder() {}

    static <T> int compare(Comparator<? super T> order, T left, T right) {
        return order == null ? ((Comparable<T>) left).compareTo(right) : order.compare(left, right);
    }
}
