package java.util;

/** A whole collection from just {@code iterator} and {@code size}. */
public abstract class AbstractCollection<E> implements Collection<E> {
    protected AbstractCollection() {}

    public abstract Iterator<E> iterator();

    public abstract int size();

    public boolean isEmpty() {
        return size() == 0;
    }

    public boolean contains(Object element) {
        return Iterators.seek(iterator(), element);
    }

    public boolean containsAll(Collection<?> elements) {
        for (Object element : elements) {
            if (!contains(element)) return false;
        }
        return true;
    }

    public boolean add(E element) {
        throw new UnsupportedOperationException();
    }

    public boolean addAll(Collection<? extends E> elements) {
        boolean changed = false;
        for (E element : elements) changed |= add(element);
        return changed;
    }

    public boolean remove(Object element) {
        return Iterators.removeMatch(iterator(), element);
    }

    public boolean removeAll(Collection<?> elements) {
        return removeIf(elements::contains);
    }

    public boolean retainAll(Collection<?> elements) {
        return removeIf(element -> !elements.contains(element));
    }

    public void clear() {
        for (Iterator<E> elements = iterator(); elements.hasNext();) {
            Iterators.removeNext(elements);
        }
    }

    public Object[] toArray() {
        Object[] array = new Object[size()];
        int count = 0;
        for (E element : this) array[count++] = element;
        // The views of a WeakHashMap can shrink on the way.
        return count == array.length ? array : Arrays.copyOf(array, count);
    }

    public <T> T[] toArray(T[] array) {
        Object[] elements = toArray();
        if (array.length < elements.length) {
            array = Arrays.copyOf(array, elements.length);
        } else if (array.length > elements.length) {
            array[elements.length] = null;
        }
        System.arraycopy(elements, 0, array, 0, elements.length);
        return array;
    }

    /** A copy of the fields, of the same class as this. The library's {@code clone} methods start from it. */
    final Object shallowCopy() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }

    public String toString() {
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (E element : this) text.add(element == this ? "(this Collection)" : String.valueOf(element));
        return text.toString();
    }
}
