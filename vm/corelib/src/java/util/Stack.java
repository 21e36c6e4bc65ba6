package java.util;

/** A last-in, first-out stack whose top is the end of a list. */
public class Stack<E> extends Vector<E> {
    public E push(E element) {
        add(element);
        return element;
    }

    public E pop() {
        modCount++;
        return elements.remove(top());
    }

    public E peek() {
        return elements.get(top());
    }

    public boolean empty() {
        return elements.isEmpty();
    }

    /** How far down {@code element} lies, counting the top as 1, or -1 if it is absent. */
    public int search(Object element) {
        int index = lastIndexOf(element);
        return index < 0 ? -1 : size() - index;
    }

    private int top() {
        if (elements.isEmpty()) throw new EmptyStackException();
        return elements.size() - 1;
    }
}
