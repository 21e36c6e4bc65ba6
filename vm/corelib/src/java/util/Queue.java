package java.util;

/** Holds elements until their turn. When it is empty, {@code poll} and {@code peek} give null. */
public interface Queue<E> extends Collection<E> {
    boolean offer(E element);

    E poll();

    E peek();

    E remove();

    E element();
}
