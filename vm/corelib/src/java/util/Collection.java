package java.util;

import java.util.function.IntFunction;
import java.util.function.Predicate;

/** A group of elements. */
public interface Collection<E> extends Iterable<E> {
    int size();

    boolean isEmpty();

    boolean contains(Object element);

    boolean containsAll(Collection<?> elements);

    Iterator<E> iterator();

    boolean add(E element);

    boolean addAll(Collection<? extends E> elements);

    boolean remove(Object element);

    boolean removeAll(Collection<?> elements);

    boolean retainAll(Collection<?> elements);

    default boolean removeIf(Predicate<? super E> filter) {
        boolean changed = false;
        for (Iterator<E> elements = iterator(); elements.hasNext();) {
            if (filter.test(elements.next())) {
                elements.remove();
                changed = true;
            }
        }
        return changed;
    }

    void clear();

    Object[] toArray();

    <T> T[] toArray(T[] array);

    default <T> T[] toArray(IntFunction<T[]> newArray) {
        return toArray(newArray.apply(0));
    }
}
