package java.util;

/** A deque with its ends swapped. */
final class ReversedDeque<E> extends AbstractCollection<E> implements Deque<E> {
    private final Deque<E> deque;

    ReversedDeque(Deque<E> deque) {
        this.deque = deque;
    }

    public int size() {
        return deque.size();
    }

    public Iterator<E> iterator() {
        return deque.descendingIterator();
    }

    public Iterator<E> descendingIterator() {
        return deque.iterator();
    }

    public boolean add(E element) {
        return deque.offerFirst(element);
    }

    public void addFirst(E element) {
        deque.addLast(element);
    }

    public void addLast(E element) {
        deque.addFirst(element);
    }

    public E pollFirst() {
        return deque.pollLast();
    }

    public E pollLast() {
        return deque.pollFirst();
    }

    public E peekFirst() {
        return deque.peekLast();
    }

    public E peekLast() {
        return deque.peekFirst();
    }

    public Deque<E> reversed() {
        return deque;
    }
}
