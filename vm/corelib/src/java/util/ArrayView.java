package java.util;

/** A list of fixed size that reads and writes an array. */
final class ArrayView<E> extends AbstractList<E> implements RandomAccess {
    private final E[] elements;

    ArrayView(E[] elements) {
        this.elements = elements;
    }

    public int size() {
        return elements.length;
    }

    public E get(int index) {
        return elements[index];
    }

    public E set(int index, E element) {
        E old = elements[index];
        elements[index] = element;
        return old;
    }

    public int indexOf(Object element) {
        return Arrays.indexOf(elements, elements.length, element);
    }

    public boolean contains(Object element) {
        return indexOf(element) >= 0;
    }

    public void sort(Comparator<? super E> order) {
        Arrays.sort(elements, order);
    }

    public Object[] toArray() {
        Object[] copy = new Object[elements.length];
        System.arraycopy(elements, 0, copy, 0, copy.length);
        return copy;
    }

    public int hashCode() {
        return Arrays.hashCode(elements);
    }

    public Iterator<E> iterator() {
        return new Walk<>(elements);
    }

    private static final class Walk<E> implements Iterator<E> {
        private final E[] elements;
        private int next;

        Walk(E[] elements) {
            this.elements = elements;
        }

        public boolean hasNext() {
            return next < elements.length;
        }

        public E next() {
            if (next == elements.length) throw new NoSuchElementException();
            return elements[next++];
        }
    }
}
