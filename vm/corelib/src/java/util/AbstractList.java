package java.util;

/** A whole list from just {@code get} and {@code size}; to change it, override three more. */
public abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {
    /** Counts changes of structure, so that iterators can fail fast. */
    protected int modCount;

    protected AbstractList() {}

    public abstract E get(int index);

    public E set(int index, E element) {
        throw new UnsupportedOperationException();
    }

    public void add(int index, E element) {
        throw new UnsupportedOperationException();
    }

    public E remove(int index) {
        throw new UnsupportedOperationException();
    }

    public boolean add(E element) {
        add(size(), element);
        return true;
    }

    public boolean addAll(int index, Collection<? extends E> elements) {
        Checks.position(index, size());
        Object[] added = elements.toArray();
        for (Object element : added) add(index++, (E) element);
        return added.length > 0;
    }

    public void clear() {
        removeRange(0, size());
    }

    protected void removeRange(int from, int to) {
        ListIterator<E> cursor = listIterator(from);
        for (int index = from; index < to; index++) Iterators.removeNext(cursor);
    }

    public int indexOf(Object element) {
        ListIterator<E> cursor = listIterator();
        return Iterators.seek(cursor, element) ? cursor.previousIndex() : -1;
    }

    public int lastIndexOf(Object element) {
        ListIterator<E> cursor = listIterator(size());
        while (cursor.hasPrevious()) if (Objects.equals(element, cursor.previous())) return cursor.nextIndex();
        return -1;
    }

    public Iterator<E> iterator() {
        return listIterator();
    }

    public ListIterator<E> listIterator() {
        return listIterator(0);
    }

    public ListIterator<E> listIterator(int index) {
        Checks.position(index, size());
        return new IndexCursor<>(this, index);
    }

    public List<E> subList(int from, int to) {
        Checks.listRange(from, to, size());
        return new SubList<>(this, from, to);
    }

    public boolean equals(Object other) {
        if (other == this) return true;
        if (!(other instanceof List<?> that) || size() != that.size()) return false;
        Iterator<?> theirs = that.iterator();
        for (E element : this) {
            if (!Objects.equals(element, theirs.next())) return false;
        }
        return true;
    }

    public int hashCode() {
        int hash = 1;
        for (E element : this) hash = 31 * hash + Objects.hashCode(element);
        return hash;
    }
}
