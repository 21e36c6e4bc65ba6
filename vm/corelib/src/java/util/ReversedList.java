package java.util;

/** A list seen from its end. */
final class ReversedList<E> extends AbstractList<E> {
    private final List<E> list;

    ReversedList(List<E> list) {
        this.list = list;
    }

    public int size() {
        return list.size();
    }

    public E get(int index) {
        return list.get(mirror(index));
    }

    public E set(int index, E element) {
        return list.set(mirror(index), element);
    }

    public void add(int index, E element) {
        Checks.position(index, size());
        list.add(size() - index, element);
    }

    public E remove(int index) {
        return list.remove(mirror(index));
    }

    public void clear() {
        list.clear();
    }

    public List<E> reversed() {
        return list;
    }

    public Iterator<E> iterator() {
        return backwards(list);
    }

    static <E> Iterator<E> backwards(List<E> list) {
        ListIterator<E> cursor = list.listIterator(list.size());
        return new Iterator<E>() {
            public boolean hasNext() {
                return cursor.hasPrevious();
            }

            public E next() {
                return cursor.previous();
            }

            public void remove() {
                cursor.remove();
            }
        };
    }

    private int mirror(int index) {
        return size() - 1 - Objects.checkIndex(index, size());
    }
}
