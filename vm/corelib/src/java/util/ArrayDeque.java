package java.util;

import java.io.Serializable;
import java.util.function.Predicate;

/**
 * A deque in a circular array.
 *
 * <p>The elements run from {@code head} up to {@code tail}, wrapping at the end. Every other slot
 * is null, and there is always one, so an empty deque shows itself by the null at its head.
 */
public class ArrayDeque<E> extends AbstractCollection<E> implements Deque<E>, Cloneable, Serializable {
    private static final int DEFAULT_CAPACITY = 16;

    private Object[] slots;
    private int head;
    private int tail;

    public ArrayDeque() {
        this(DEFAULT_CAPACITY);
    }

    public ArrayDeque(int capacity) {
        slots = new Object[Math.max(capacity, 0) + 1];
    }

    public ArrayDeque(Collection<? extends E> source) {
        this(source.size());
        addAll(source);
    }

    public int size() {
        return tail >= head ? tail - head : tail - head + slots.length;
    }

    public boolean isEmpty() {
        return head == tail;
    }

    public boolean add(E element) {
        addLast(element);
        return true;
    }

    public void addFirst(E element) {
        if (element == null) throw new NullPointerException();
        int index = before(head);
        if (index == tail) {
            grow();
            index = before(head);
        }
        slots[index] = element;
        head = index;
    }

    public void addLast(E element) {
        if (element == null) throw new NullPointerException();
        int next = after(tail);
        if (next == head) {
            grow();
            next = after(tail);
        }
        slots[tail] = element;
        tail = next;
    }

    public E pollFirst() {
        int index = head;
        Object element = slots[index];
        if (element != null) {
            slots[index] = null;
            head = after(index);
        }
        return (E) element;
    }

    public E pollLast() {
        int index = before(tail);
        Object element = slots[index];
        if (element != null) {
            slots[index] = null;
            tail = index;
        }
        return (E) element;
    }

    public E peekFirst() {
        return (E) slots[head];
    }

    public E peekLast() {
        return (E) slots[before(tail)];
    }

    public E getFirst() {
        return Checks.exists(peekFirst());
    }

    public E getLast() {
        return Checks.exists(peekLast());
    }

    public E removeFirst() {
        return Checks.exists(pollFirst());
    }

    public E removeLast() {
        return Checks.exists(pollLast());
    }

    public boolean removeIf(Predicate<? super E> filter) {
        List<E> kept = new ArrayList<>(this);
        if (!kept.removeIf(filter)) return false;
        clear();
        addAll(kept);
        return true;
    }

    public void clear() {
        for (; head != tail; head = after(head)) slots[head] = null;
    }

    public Iterator<E> iterator() {
        return new Walk(true);
    }

    public Iterator<E> descendingIterator() {
        return new Walk(false);
    }

    public ArrayDeque<E> clone() {
        ArrayDeque<E> copy = (ArrayDeque<E>) shallowCopy();
        copy.slots = slots.clone();
        return copy;
    }

    private int after(int index) {
        return index + 1 == slots.length ? 0 : index + 1;
    }

    private int before(int index) {
        return (index == 0 ? slots.length : index) - 1;
    }

    /** Widens the gap between tail and head. Small deques double; large ones grow by half. */
    private void grow() {
        int length = slots.length;
        int extra = length < 64 ? length + 2 : length >> 1;
        Object[] grown = new Object[length + extra];
        System.arraycopy(slots, 0, grown, 0, tail);
        if (head > tail) {
            System.arraycopy(slots, head, grown, head + extra, length - head);
            head += extra;
        }
        slots = grown;
    }

    /** Closes the hole at {@code index} from the nearer end, and tells whether that is the head. */
    private boolean delete(int index) {
        boolean fromHead = Math.floorMod(index - head, slots.length) < size() / 2;
        if (fromHead) {
            for (; index != head; index = before(index)) slots[index] = slots[before(index)];
            slots[head] = null;
            head = after(head);
        } else {
            tail = before(tail);
            for (; index != tail; index = after(index)) slots[index] = slots[after(index)];
            slots[tail] = null;
        }
        return fromHead;
    }

    /** As on the JDK, it notices a change to the deque only when it meets an empty slot. */
    private final class Walk implements Iterator<E> {
        private final boolean forwards;
        private int remaining = size();
        private int next;
        private int current = -1;

        Walk(boolean forwards) {
            this.forwards = forwards;
            next = forwards ? head : before(tail);
        }

        public boolean hasNext() {
            return remaining > 0;
        }

        public E next() {
            if (remaining == 0) throw new NoSuchElementException();
            Object element = slots[next];
            if (element == null) throw new ConcurrentModificationException();
            current = next;
            next = forwards ? after(next) : before(next);
            remaining--;
            return (E) element;
        }

        public void remove() {
            Checks.hasCurrent(current >= 0);
            boolean unvisitedMoved = delete(current) != forwards;
            if (unvisitedMoved) next = current;
            current = -1;
        }
    }
}
