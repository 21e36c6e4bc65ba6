package java.util;

import java.io.Serializable;

/** A list and deque of doubly linked nodes. */
public class LinkedList<E> extends AbstractList<E> implements Deque<E>, Cloneable, Serializable {
    private Node<E> first;
    private Node<E> last;
    private int size;

    public LinkedList() {}

    public LinkedList(Collection<? extends E> source) {
        addAll(source);
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public E get(int index) {
        return nodeAt(index).element;
    }

    public E set(int index, E element) {
        Node<E> node = nodeAt(index);
        E old = node.element;
        node.element = element;
        return old;
    }

    public boolean add(E element) {
        link(last, element, null);
        return true;
    }

    public void add(int index, E element) {
        new Cursor(index).add(element);
    }

    public void addFirst(E element) {
        link(null, element, first);
    }

    public void addLast(E element) {
        link(last, element, null);
    }

    public boolean addAll(Collection<? extends E> source) {
        return addAll(size, source);
    }

    public boolean addAll(int index, Collection<? extends E> source) {
        Cursor cursor = new Cursor(index);
        for (Object element : source.toArray()) cursor.add((E) element);
        return cursor.nextIndex() > index;
    }

    public E getFirst() {
        return Checks.exists(first).element;
    }

    public E getLast() {
        return Checks.exists(last).element;
    }

    public E peekFirst() {
        return first == null ? null : first.element;
    }

    public E peekLast() {
        return last == null ? null : last.element;
    }

    public E pollFirst() {
        return first == null ? null : unlink(first);
    }

    public E pollLast() {
        return last == null ? null : unlink(last);
    }

    public E removeFirst() {
        return unlink(Checks.exists(first));
    }

    public E removeLast() {
        return unlink(Checks.exists(last));
    }

    public E remove(int index) {
        return unlink(nodeAt(index));
    }

    public void clear() {
        first = null;
        last = null;
        size = 0;
        modCount++;
    }

    public ListIterator<E> listIterator(int index) {
        return new Cursor(index);
    }

    public Iterator<E> descendingIterator() {
        return ReversedList.backwards(this);
    }

    public LinkedList<E> reversed() {
        return new ReversedLinkedList<>(this);
    }

    public Object clone() {
        LinkedList<E> copy = (LinkedList<E>) shallowCopy();
        copy.clear();
        copy.addAll(this);
        return copy;
    }

    /** Walks from the nearer end. */
    private Node<E> nodeAt(int index) {
        Checks.index(index, size);
        Node<E> node;
        if (index < size >> 1) {
            node = first;
            for (int steps = index; steps > 0; steps--) node = node.next;
        } else {
            node = last;
            for (int steps = size - 1 - index; steps > 0; steps--) node = node.previous;
        }
        return node;
    }

    private void link(Node<E> previous, E element, Node<E> next) {
        Node<E> node = new Node<>(previous, element, next);
        if (previous == null) {
            first = node;
        } else {
            previous.next = node;
        }
        if (next == null) {
            last = node;
        } else {
            next.previous = node;
        }
        size++;
        modCount++;
    }

    private E unlink(Node<E> node) {
        Node<E> previous = node.previous;
        Node<E> next = node.next;
        if (previous == null) {
            first = next;
        } else {
            previous.next = next;
        }
        if (next == null) {
            last = previous;
        } else {
            next.previous = previous;
        }
        // A dead node in Tenured would otherwise drag its young neighbours in after it.
        node.previous = null;
        node.next = null;
        size--;
        modCount++;
        return node.element;
    }

    private static final class Node<E> {
        Node<E> previous;
        E element;
        Node<E> next;

        Node(Node<E> previous, E element, Node<E> next) {
            this.previous = previous;
            this.element = element;
            this.next = next;
        }
    }

    private final class Cursor implements ListIterator<E> {
        private Node<E> next;
        private Node<E> current;
        private int index;
        private int expectedModCount = modCount;

        Cursor(int index) {
            Checks.position(index, size);
            this.index = index;
            next = index == size ? null : nodeAt(index);
        }

        public boolean hasNext() {
            return index < size;
        }

        public boolean hasPrevious() {
            return index > 0;
        }

        public int nextIndex() {
            return index;
        }

        public int previousIndex() {
            return index - 1;
        }

        public E next() {
            Checks.unchanged(modCount, expectedModCount);
            current = Checks.exists(next);
            next = current.next;
            index++;
            return current.element;
        }

        public E previous() {
            Checks.unchanged(modCount, expectedModCount);
            current = Checks.exists(behind());
            next = current;
            index--;
            return current.element;
        }

        public void set(E element) {
            checkCurrent();
            current.element = element;
        }

        public void remove() {
            checkCurrent();
            if (current == next) {
                next = next.next;
            } else {
                index--;
            }
            unlink(current);
            edited();
        }

        public void add(E element) {
            Checks.unchanged(modCount, expectedModCount);
            link(behind(), element, next);
            index++;
            edited();
        }

        private Node<E> behind() {
            return next == null ? last : next.previous;
        }

        private void checkCurrent() {
            Checks.unchanged(modCount, expectedModCount);
            Checks.hasCurrent(current != null);
        }

        private void edited() {
            current = null;
            expectedModCount = modCount;
        }
    }
}
