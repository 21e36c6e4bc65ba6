package java.util;

/** The fail-fast iterator of a map made of nodes. A subclass says which node follows which. */
abstract class NodeIterator<T> implements Iterator<T> {
    private final NodeMap<?, ?> map;
    private final int part;
    private int expectedModCount;
    private AbstractMap.SimpleEntry<?, ?> current;
    AbstractMap.SimpleEntry<?, ?> next;

    NodeIterator(NodeMap<?, ?> map, int part) {
        this.map = map;
        this.part = part;
        expectedModCount = map.modCount;
    }

    abstract AbstractMap.SimpleEntry<?, ?> after(AbstractMap.SimpleEntry<?, ?> node);

    public final boolean hasNext() {
        return next != null;
    }

    public final T next() {
        AbstractMap.SimpleEntry<?, ?> node = next;
        if (map.modCount != expectedModCount) throw new ConcurrentModificationException();
        if (node == null) throw new NoSuchElementException();
        current = node;
        next = after(node);
        return (T) (part == MapViews.ENTRIES ? node : part == MapViews.KEYS ? node.key : node.value);
    }

    public final void remove() {
        Checks.hasCurrent(current != null);
        Checks.unchanged(map.modCount, expectedModCount);
        map.removeVisited(current);
        current = null;
        expectedModCount = map.modCount;
    }
}
