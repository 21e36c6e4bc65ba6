package java.util;

import java.io.Serializable;
import java.util.function.Predicate;

/** A queue that serves its least element first: a binary heap, iterated in array order. */
public class PriorityQueue<E> extends AbstractQueue<E> implements Serializable {
    private static final int DEFAULT_CAPACITY = 11;

    private final Comparator<? super E> order;
    /** The children of slot {@code i} are {@code 2i + 1} and {@code 2i + 2}. Never of length 0. */
    private E[] heap;
    private int size;
    private int modCount;

    public PriorityQueue() {
        this(DEFAULT_CAPACITY, null);
    }

    public PriorityQueue(int capacity) {
        this(capacity, null);
    }

    public PriorityQueue(Comparator<? super E> order) {
        this(DEFAULT_CAPACITY, order);
    }

    public PriorityQueue(int capacity, Comparator<? super E> order) {
        if (capacity < 1) throw new IllegalArgumentException();
        this.order = order;
        heap = (E[]) new Object[capacity];
    }

    public PriorityQueue(Collection<? extends E> source) {
        order = (Comparator<? super E>) orderOf(source);
        rebuild(source);
    }

    private static Comparator<?> orderOf(Collection<?> source) {
        if (source instanceof SortedSet<?> set) return set.comparator();
        return source instanceof PriorityQueue<?> queue ? queue.order : null;
    }

    public Comparator<? super E> comparator() {
        return order;
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public E peek() {
        return heap[0];
    }

    public boolean add(E element) {
        return offer(element);
    }

    public boolean offer(E element) {
        if (element == null) throw new NullPointerException();
        if (size == heap.length) heap = Arrays.copyOf(heap, size + (size < 64 ? size + 2 : size >> 1));
        if (size == 0 && order == null) {
            // Nothing is compared yet, but Java already refuses an element that cannot be.
            element = (E) (Comparable<?>) element;
        }
        modCount++;
        siftUp(size, element);
        size++;
        return true;
    }

    public E poll() {
        E least = heap[0];
        if (least != null) {
            E last = takeLast();
            if (size > 0) siftDown(0, last);
        }
        return least;
    }

    public boolean contains(Object element) {
        return Arrays.indexOf(heap, size, element) >= 0;
    }

    public boolean remove(Object element) {
        int index = Arrays.indexOf(heap, size, element);
        if (index >= 0) removeAt(index);
        return index >= 0;
    }

    public boolean removeIf(Predicate<? super E> filter) {
        List<E> kept = new ArrayList<>(this);
        boolean changed = kept.removeIf(filter);
        if (changed) rebuild(kept);
        return changed;
    }

    public void clear() {
        Arrays.fill(heap, 0, size, null);
        size = 0;
        modCount++;
    }

    public Iterator<E> iterator() {
        return new Walk();
    }

    private void rebuild(Collection<? extends E> source) {
        Object[] elements = Arrays.elementsOf(source);
        for (Object element : elements) Objects.requireNonNull(element);
        size = elements.length;
        heap = (E[]) (size > 0 ? elements : new Object[1]);
        modCount++;
        for (int index = size / 2 - 1; index >= 0; index--) siftDown(index, heap[index]);
    }

    private E takeLast() {
        E last = heap[--size];
        heap[size] = null;
        modCount++;
        return last;
    }

    /** Fills the hole with the last element, and returns that if it rose above the hole. */
    private E removeAt(int index) {
        E last = takeLast();
        if (index == size) return null;
        siftDown(index, last);
        if (heap[index] != last) return null;
        siftUp(index, last);
        return heap[index] == last ? null : last;
    }

    private void siftUp(int hole, E element) {
        E[] heap = this.heap;
        while (hole > 0) {
            int parent = (hole - 1) >>> 1;
            E above = heap[parent];
            if (NaturalOrder.compare(order, element, above) >= 0) break;
            heap[hole] = above;
            hole = parent;
        }
        heap[hole] = element;
    }

    private void siftDown(int hole, E element) {
        E[] heap = this.heap;
        int size = this.size;
        int firstLeaf = size >>> 1;
        while (hole < firstLeaf) {
            int child = 2 * hole + 1;
            E below = heap[child];
            if (child + 1 < size && NaturalOrder.compare(order, below, heap[child + 1]) > 0) below = heap[++child];
            if (NaturalOrder.compare(order, element, below) <= 0) break;
            heap[hole] = below;
            hole = child;
        }
        heap[hole] = element;
    }

    private final class Walk implements Iterator<E> {
        /** Unvisited elements that removals lifted into the visited slots. They come last. */
        private final Queue<E> missed = new LinkedList<>();
        private int next;
        private E current;
        private boolean amongMissed;
        private int expectedModCount = modCount;

        public boolean hasNext() {
            return next < size || !missed.isEmpty();
        }

        public E next() {
            Checks.unchanged(modCount, expectedModCount);
            amongMissed = next >= size;
            current = amongMissed ? missed.remove() : heap[next++];
            return current;
        }

        public void remove() {
            Checks.unchanged(modCount, expectedModCount);
            Checks.hasCurrent(current != null);
            if (amongMissed) {
                int index = 0;
                while (heap[index] != current) index++;
                removeAt(index);
            } else {
                E lifted = removeAt(next - 1);
                if (lifted == null) {
                    next--;
                } else {
                    missed.add(lifted);
                }
            }
            current = null;
            expectedModCount = modCount;
        }
    }
}
