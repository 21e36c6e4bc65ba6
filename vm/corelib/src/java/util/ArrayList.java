package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A list in an array that grows by half when it is full. */
public class ArrayList<E> extends AbstractList<E> implements RandomAccess, Cloneable, Serializable {
    private static final int FIRST_CAPACITY = 10;
    /** Shared by new lists, so that one which stays empty costs no array. */
    private static final Object[] UNALLOCATED = {};

    private Object[] elements;
    private int size;

    public ArrayList() {
        elements = UNALLOCATED;
    }

    public ArrayList(int capacity) {
        elements = new Object[Checks.capacity(capacity)];
    }

    public ArrayList(Collection<? extends E> source) {
        elements = Arrays.elementsOf(source);
        size = elements.length;
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public E get(int index) {
        if (index < 0 || index >= size) throw Objects.outOfBounds(index, size);
        return (E) elements[index];
    }

    public E set(int index, E element) {
        if (index < 0 || index >= size) throw Objects.outOfBounds(index, size);
        E old = (E) elements[index];
        elements[index] = element;
        return old;
    }

    public boolean add(E element) {
        int index = size;
        if (index == elements.length) grow(index + 1);
        elements[index] = element;
        size = index + 1;
        modCount++;
        return true;
    }

    public void add(int index, E element) {
        openGap(index, 1);
        elements[index] = element;
    }

    public boolean addAll(Collection<? extends E> source) {
        return insert(size, source.toArray());
    }

    public boolean addAll(int index, Collection<? extends E> source) {
        return insert(index, source.toArray());
    }

    private boolean insert(int index, Object[] added) {
        openGap(index, added.length);
        System.arraycopy(added, 0, elements, index, added.length);
        return added.length > 0;
    }

    private void openGap(int index, int length) {
        Checks.position(index, size);
        if (length > elements.length - size) grow(size + length);
        System.arraycopy(elements, index, elements, index + length, size - index);
        size += length;
        modCount++;
    }

    public void ensureCapacity(int capacity) {
        if (capacity > elements.length) grow(capacity);
    }

    private void grow(int needed) {
        int preferred = elements == UNALLOCATED ? FIRST_CAPACITY : elements.length + (elements.length >> 1);
        reallocate(Math.max(needed, preferred));
    }

    public void trimToSize() {
        if (size < elements.length) reallocate(size);
    }

    private void reallocate(int capacity) {
        Object[] moved = new Object[capacity];
        System.arraycopy(elements, 0, moved, 0, size);
        elements = moved;
    }

    public E remove(int index) {
        if (index < 0 || index >= size) throw Objects.outOfBounds(index, size);
        E old = (E) elements[index];
        int last = --size;
        if (index < last) System.arraycopy(elements, index + 1, elements, index, last - index);
        elements[last] = null;
        modCount++;
        return old;
    }

    public boolean remove(Object element) {
        int index = indexOf(element);
        if (index >= 0) removeRange(index, index + 1);
        return index >= 0;
    }

    protected void removeRange(int from, int to) {
        System.arraycopy(elements, to, elements, from, size - to);
        truncate(size - (to - from));
    }

    public boolean removeIf(Predicate<? super E> filter) {
        // Every verdict comes first: the filter may read this list, or throw.
        boolean[] doomed = new boolean[size];
        int expectedModCount = modCount;
        for (int index = 0; index < doomed.length; index++) {
            doomed[index] = filter.test((E) elements[index]);
            Checks.unchanged(modCount, expectedModCount);
        }
        int kept = 0;
        for (int index = 0; index < doomed.length; index++) {
            if (!doomed[index]) elements[kept++] = elements[index];
        }
        if (kept == size) return false;
        truncate(kept);
        return true;
    }

    /** Allocates nothing, as it is how programs recover from an {@code OutOfMemoryError}. */
    public void clear() {
        truncate(0);
    }

    private void truncate(int newSize) {
        for (int index = newSize; index < size; index++) elements[index] = null;
        size = newSize;
        modCount++;
    }

    public boolean contains(Object element) {
        return indexOf(element) >= 0;
    }

    public int indexOf(Object element) {
        return Arrays.indexOf(elements, size, element);
    }

    public void forEach(Consumer<? super E> action) {
        int expectedModCount = modCount;
        for (int index = 0; index < size && modCount == expectedModCount; index++) action.accept((E) elements[index]);
        Checks.unchanged(modCount, expectedModCount);
    }

    public void sort(Comparator<? super E> order) {
        int expectedModCount = modCount;
        Arrays.sort((E[]) elements, 0, size, order);
        Checks.unchanged(modCount++, expectedModCount);
    }

    public Object[] toArray() {
        Object[] copy = new Object[size];
        System.arraycopy(elements, 0, copy, 0, size);
        return copy;
    }

    public Object clone() {
        ArrayList<E> copy = (ArrayList<E>) shallowCopy();
        copy.reallocate(size);
        return copy;
    }

    public Iterator<E> iterator() {
        return new Walk<>(this);
    }

    /** The iterator of for-each loops, which reads the array directly. */
    private static final class Walk<E> implements Iterator<E> {
        private final ArrayList<E> list;
        private int next;
        private int expectedModCount;
        /** What {@code next} was after the latest removal; while it still is, none can follow. */
        private int removedAt;

        Walk(ArrayList<E> list) {
            this.list = list;
            expectedModCount = list.modCount;
        }

        public boolean hasNext() {
            return next != list.size;
        }

        public E next() {
            ArrayList<E> list = this.list;
            int index = next;
            if (list.modCount != expectedModCount || index >= list.size) throw failure();
            next = index + 1;
            return (E) list.elements[index];
        }

        private RuntimeException failure() {
            return list.modCount != expectedModCount
                    ? new ConcurrentModificationException()
                    : new NoSuchElementException();
        }

        public void remove() {
            Checks.hasCurrent(next != removedAt);
            Checks.unchanged(list.modCount, expectedModCount);
            removedAt = --next;
            list.remove(next);
            expectedModCount = list.modCount;
        }
    }
}
