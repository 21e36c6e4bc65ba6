package java.util;

import java.util.function.UnaryOperator;

/** A view of a list that refuses every change. */
class ReadOnlyList<E> extends ReadOnlyCollection<E> implements List<E> {
    private final List<E> list;

    ReadOnlyList(List<? extends E> list) {
        super(list);
        this.list = (List<E>) list;
    }

    public E get(int index) {
        return list.get(index);
    }

    public int indexOf(Object element) {
        return list.indexOf(element);
    }

    public int lastIndexOf(Object element) {
        return list.lastIndexOf(element);
    }

    public List<E> subList(int from, int to) {
        return new ReadOnlyList<E>(list.subList(from, to));
    }

    public List<E> reversed() {
        return new ReadOnlyList<E>(list.reversed());
    }

    public ListIterator<E> listIterator() {
        return listIterator(0);
    }

    public ListIterator<E> listIterator(int index) {
        return new Cursor<>(list.listIterator(index));
    }

    public Object[] toArray() {
        return list.toArray();
    }

    public boolean equals(Object other) {
        return list.equals(other);
    }

    public int hashCode() {
        return list.hashCode();
    }

    public E set(int index, E element) {
        throw refusal();
    }

    public void add(int index, E element) {
        throw refusal();
    }

    public boolean addAll(int index, Collection<? extends E> elements) {
        throw refusal();
    }

    public E remove(int index) {
        throw refusal();
    }

    public void replaceAll(UnaryOperator<E> operator) {
        throw refusal();
    }

    public void sort(Comparator<? super E> order) {
        throw refusal();
    }

    private static final class Cursor<E> extends Walk<E> implements ListIterator<E> {
        private final ListIterator<E> cursor;

        Cursor(ListIterator<E> cursor) {
            super(cursor);
            this.cursor = cursor;
        }

        public boolean hasPrevious() {
            return cursor.hasPrevious();
        }

        public E previous() {
            return cursor.previous();
        }

        public int nextIndex() {
            return cursor.nextIndex();
        }

        public int previousIndex() {
            return cursor.previousIndex();
        }

        public void set(E element) {
            throw refusal();
        }

        public void add(E element) {
            throw refusal();
        }
    }
}
