package java.util;

/** A queue that is open at both ends, and so also a stack. */
public interface Deque<E> extends Queue<E>, SequencedCollection<E> {
    E pollFirst();

    E pollLast();

    E peekFirst();

    E peekLast();

    Iterator<E> descendingIterator();

    default boolean offerFirst(E element) {
        addFirst(element);
        return true;
    }

    default boolean offerLast(E element) {
        addLast(element);
        return true;
    }

    default boolean offer(E element) {
        addLast(element);
        return true;
    }

    default E poll() {
        return pollFirst();
    }

    default E peek() {
        return peekFirst();
    }

    default E remove() {
        return removeFirst();
    }

    default E element() {
        return getFirst();
    }

    default void push(E element) {
        addFirst(element);
    }

    default E pop() {
        return removeFirst();
    }

    default boolean removeFirstOccurrence(Object element) {
        return Iterators.removeMatch(iterator(), element);
    }

    default boolean removeLastOccurrence(Object element) {
        return Iterators.removeMatch(descendingIterator(), element);
    }

    default Deque<E> reversed() {
        return new ReversedDeque<>(this);
    }
}
