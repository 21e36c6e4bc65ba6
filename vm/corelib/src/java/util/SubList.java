package java.util;

/** A window on part of a list. It fails once the list's structure changes behind its back. */
final class SubList<E> extends AbstractList<E> {
    private final AbstractList<E> root;
    /** The window that this one was cut from, if any, whose size follows this one's. */
    private SubList<E> parent;
    private final int offset;
    private int size;

    SubList(AbstractList<E> root, int from, int to) {
        this.root = root;
        offset = from;
        size = to - from;
        modCount = root.modCount;
    }

    public int size() {
        Checks.unchanged(root.modCount, modCount);
        return size;
    }

    public E get(int index) {
        return root.get(inRoot(index));
    }

    public E set(int index, E element) {
        return root.set(inRoot(index), element);
    }

    public void add(int index, E element) {
        Checks.position(index, size());
        root.add(offset + index, element);
        resized(1);
    }

    public boolean addAll(Collection<? extends E> elements) {
        return addAll(size, elements);
    }

    public boolean addAll(int index, Collection<? extends E> elements) {
        Checks.position(index, size());
        int count = elements.size();
        root.addAll(offset + index, elements);
        resized(count);
        return count > 0;
    }

    public E remove(int index) {
        E element = root.remove(inRoot(index));
        resized(-1);
        return element;
    }

    protected void removeRange(int from, int to) {
        root.removeRange(offset + from, offset + to);
        resized(from - to);
    }

    public List<E> subList(int from, int to) {
        Checks.listRange(from, to, size());
        SubList<E> window = new SubList<>(root, offset + from, offset + to);
        window.parent = this;
        return window;
    }

    private int inRoot(int index) {
        return offset + Objects.checkIndex(index, size());
    }

    private void resized(int change) {
        for (SubList<E> window = this; window != null; window = window.parent) {
            window.size += change;
            window.modCount = root.modCount;
        }
    }
}
