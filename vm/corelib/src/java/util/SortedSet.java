package java.util;

/** A set kept in the order of a comparator, or in natural order if that is null. */
public interface SortedSet<E> extends SequencedSet<E> {
    Comparator<? super E> comparator();

    E first();

    E last();

    SortedSet<E> subSet(E from, E to);

    SortedSet<E> headSet(E to);

    SortedSet<E> tailSet(E from);

    SortedSet<E> reversed();

    default E getFirst() {
        return first();
    }

    default E getLast() {
        return last();
    }
}
