package java.util;

/** Derives the queue methods that throw from those that report failure. */
public abstract class AbstractQueue<E> extends AbstractCollection<E> implements Queue<E> {
    protected AbstractQueue() {}

    public boolean add(E element) {
        if (!offer(element)) throw new IllegalStateException("Queue full");
        return true;
    }

    public E remove() {
        return Checks.exists(poll());
    }

    public E element() {
        return Checks.exists(peek());
    }

    public void clear() {
        while (!isEmpty()) poll();
    }
}
