package java.util;

/** What {@code List.of} returns: a list that never changes, and holds no null. */
final class ImmutableList<E> extends ReadOnlyList<E> implements RandomAccess {
    static final List<?> EMPTY = new ImmutableList<Object>(new Object[0]);

    private final E[] elements;

    /** Takes over {@code elements}, which nothing else may hold. */
    ImmutableList(Object[] elements) {
        super(new ArrayView<E>((E[]) elements));
        this.elements = (E[]) elements;
        for (Object element : elements) Objects.requireNonNull(element);
    }

    public int size() {
        return elements.length;
    }

    public E get(int index) {
        if (index < 0 || index >= elements.length) checkShortList(index);
        return elements[index];
    }

    /** The JDK words this failure differently for a list of one or two. */
    private void checkShortList(int index) {
        if (size() == 1 || size() == 2) throw new IndexOutOfBoundsException("Index: " + index + " Size: " + size());
    }

    public boolean contains(Object element) {
        return indexOf(element) >= 0;
    }

    public int indexOf(Object element) {
        return super.indexOf(Objects.requireNonNull(element));
    }

    public boolean equals(Object other) {
        return other instanceof ImmutableList<?> that ? Arrays.equals(elements, that.elements) : super.equals(other);
    }

    public int hashCode() {
        return Arrays.hashCode(elements);
    }

    public E removeFirst() {
        throw refusal();
    }

    public E removeLast() {
        throw refusal();
    }
}
