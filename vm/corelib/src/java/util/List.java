package java.util;

import java.util.function.UnaryOperator;

/** A sequence whose elements are reached by index. */
public interface List<E> extends SequencedCollection<E> {
    static <E> List<E> of() {
        return (List<E>) ImmutableList.EMPTY;
    }

    static <E> List<E> of(E element) {
        return new ImmutableList<>(new Object[] {element});
    }

    static <E> List<E> of(E... elements) {
        return elements.length == 0 ? of() : new ImmutableList<>(Arrays.asList(elements).toArray());
    }

    static <E> List<E> copyOf(Collection<? extends E> elements) {
        return elements instanceof ImmutableList ? (List<E>) elements : new ImmutableList<>(elements.toArray());
    }

    E get(int index);

    E set(int index, E element);

    void add(int index, E element);

    boolean addAll(int index, Collection<? extends E> elements);

    E remove(int index);

    int indexOf(Object element);

    int lastIndexOf(Object element);

    ListIterator<E> listIterator();

    ListIterator<E> listIterator(int index);

    List<E> subList(int from, int to);

    default void addFirst(E element) {
        add(0, element);
    }

    default void addLast(E element) {
        add(element);
    }

    default E getFirst() {
        return get(Checks.firstIndex(size()));
    }

    default E getLast() {
        return get(Checks.lastIndex(size()));
    }

    default E removeFirst() {
        return remove(Checks.firstIndex(size()));
    }

    default E removeLast() {
        return remove(Checks.lastIndex(size()));
    }

    default List<E> reversed() {
        return new ReversedList<>(this);
    }

    default void replaceAll(UnaryOperator<E> operator) {
        for (ListIterator<E> cursor = listIterator(); cursor.hasNext();) cursor.set(operator.apply(cursor.next()));
    }

    default void sort(Comparator<? super E> order) {
        E[] elements = (E[]) toArray();
        Arrays.sort(elements, order);
        Collections.overwrite(this, elements);
    }
}
