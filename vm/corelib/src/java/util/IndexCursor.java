package java.util;

/** Iterates over any list through its indexed methods. */
final class IndexCursor<E> implements ListIterator<E> {
    private final AbstractList<E> list;
    private int next;
    /** The index of the element last returned, or -1 if there is none to remove or replace. */
    private int current = -1;
    private int expectedModCount;

    IndexCursor(AbstractList<E> list, int next) {
        this.list = list;
        this.next = next;
        expectedModCount = list.modCount;
    }

    public boolean hasNext() {
        return next != list.size();
    }

    public boolean hasPrevious() {
        return next != 0;
    }

    public int nextIndex() {
        return next;
    }

    public int previousIndex() {
        return next - 1;
    }

    public E next() {
        E element = visit(next);
        next++;
        return element;
    }

    public E previous() {
        E element = visit(next - 1);
        next--;
        return element;
    }

    private E visit(int index) {
        Checks.unchanged(list.modCount, expectedModCount);
        if (index < 0 || index >= list.size()) throw new NoSuchElementException();
        current = index;
        return list.get(index);
    }

    public void set(E element) {
        checkCurrent();
        list.set(current, element);
    }

    public void remove() {
        checkCurrent();
        list.remove(current);
        resumeAt(current);
    }

    public void add(E element) {
        Checks.unchanged(list.modCount, expectedModCount);
        list.add(next, element);
        resumeAt(next + 1);
    }

    private void checkCurrent() {
        Checks.hasCurrent(current >= 0);
        Checks.unchanged(list.modCount, expectedModCount);
    }

    private void resumeAt(int index) {
        next = index;
        current = -1;
        expectedModCount = list.modCount;
    }
}
