package java.util;

/** The navigation that a {@link TreeMap} and its views share, built on two ways to find a node. */
abstract class AbstractTreeMap<K, V> extends NodeMap<K, V> implements NavigableMap<K, V> {
    /** The last node or the first, or null if there are none. */
    abstract RedBlackTree.Node<K, V> end(boolean last);

    /** The closest node after or before {@code key} in this map's order, or null. */
    abstract RedBlackTree.Node<K, V> nearest(K key, boolean after, boolean inclusive);

    /** This whole map as a range, to narrow or turn round. */
    abstract TreeRange<K, V> range();

    public Entry<K, V> firstEntry() {
        return snapshot(end(false));
    }

    public Entry<K, V> lastEntry() {
        return snapshot(end(true));
    }

    public K firstKey() {
        return Checks.exists(end(false)).key;
    }

    public K lastKey() {
        return Checks.exists(end(true)).key;
    }

    public Entry<K, V> pollFirstEntry() {
        return snapshot(poll(false));
    }

    public Entry<K, V> pollLastEntry() {
        return snapshot(poll(true));
    }

    final RedBlackTree.Node<K, V> poll(boolean last) {
        RedBlackTree.Node<K, V> node = end(last);
        if (node != null) removeVisited(node);
        return node;
    }

    public Entry<K, V> lowerEntry(K key) {
        return snapshot(nearest(key, false, false));
    }

    public Entry<K, V> floorEntry(K key) {
        return snapshot(nearest(key, false, true));
    }

    public Entry<K, V> ceilingEntry(K key) {
        return snapshot(nearest(key, true, true));
    }

    public Entry<K, V> higherEntry(K key) {
        return snapshot(nearest(key, true, false));
    }

    public K lowerKey(K key) {
        return keyOf(nearest(key, false, false));
    }

    public K floorKey(K key) {
        return keyOf(nearest(key, false, true));
    }

    public K ceilingKey(K key) {
        return keyOf(nearest(key, true, true));
    }

    public K higherKey(K key) {
        return keyOf(nearest(key, true, false));
    }

    static <K> K keyOf(RedBlackTree.Node<K, ?> node) {
        return node == null ? null : node.key;
    }

    public Set<K> keySet() {
        return navigableKeySet();
    }

    public NavigableSet<K> navigableKeySet() {
        return new TreeSet<K>(this, false);
    }

    public NavigableSet<K> descendingKeySet() {
        return descendingMap().navigableKeySet();
    }

    public NavigableMap<K, V> descendingMap() {
        return range().turned();
    }

    public NavigableMap<K, V> subMap(K from, boolean fromInclusive, K to, boolean toInclusive) {
        return range().between(new TreeRange.Bound<K>(from, fromInclusive), new TreeRange.Bound<K>(to, toInclusive));
    }

    public NavigableMap<K, V> headMap(K to, boolean inclusive) {
        return range().between(null, new TreeRange.Bound<K>(to, inclusive));
    }

    public NavigableMap<K, V> tailMap(K from, boolean inclusive) {
        return range().between(new TreeRange.Bound<K>(from, inclusive), null);
    }

    public SortedMap<K, V> subMap(K from, K to) {
        return subMap(from, true, to, false);
    }

    public SortedMap<K, V> headMap(K to) {
        return headMap(to, false);
    }

    public SortedMap<K, V> tailMap(K from) {
        return tailMap(from, true);
    }

    /** Walks from a first node to a last one, both null if there is nothing to visit. */
    static final class TreeIterator<T> extends NodeIterator<T> {
        private final RedBlackTree.Node<?, ?> last;
        private final boolean ascending;

        TreeIterator(TreeMap<?, ?> map, int part, AbstractTreeMap<?, ?> view, boolean ascending) {
            super(map, part);
            this.ascending = ascending;
            next = view.end(false);
            last = view.end(true);
        }

        SimpleEntry<?, ?> after(SimpleEntry<?, ?> node) {
            return node == last ? null : ((RedBlackTree.Node<?, ?>) node).neighbour(ascending);
        }
    }
}
