package java.util;

/** A live view of the keys of a {@link TreeMap} between two bounds, in either direction. */
final class TreeRange<K, V> extends AbstractTreeMap<K, V> {
    private final TreeMap<K, V> map;
    // The bounds are in the map's order, whatever the view's. Null is no bound.
    private final Bound<K> low;
    private final Bound<K> high;
    private final boolean descending;
    /** The map's {@code modCount} when {@code size} was last counted. */
    private int countedAt;

    TreeRange(TreeMap<K, V> map, Bound<K> low, Bound<K> high, boolean descending) {
        this.map = map;
        this.low = low;
        this.high = high;
        this.descending = descending;
        countedAt = map.modCount - 1;
    }

    TreeRange<K, V> range() {
        return this;
    }

    TreeRange<K, V> turned() {
        return new TreeRange<>(map, low, high, !descending);
    }

    /** Narrows this range to bounds given in its own order. Null keeps the present bound. */
    TreeRange<K, V> between(Bound<K> from, Bound<K> to) {
        checkInside(from, "fromKey");
        checkInside(to, "toKey");
        Bound<K> newLow = descending ? to : from;
        Bound<K> newHigh = descending ? from : to;
        if (from != null && to != null && map.compare(newLow.key, newHigh.key) > 0) {
            throw new IllegalArgumentException("fromKey > toKey");
        }
        return new TreeRange<>(map, newLow != null ? newLow : low, newHigh != null ? newHigh : high, descending);
    }

    private void checkInside(Bound<K> bound, String name) {
        if (bound != null
                && (beyond(bound.key, false, !bound.inclusive) || beyond(bound.key, true, !bound.inclusive))) {
            throw new IllegalArgumentException(name + " out of range");
        }
    }

    /** Whether {@code key} lies outside one bound; if {@code closed}, the bound itself does not. */
    private boolean beyond(K key, boolean highSide, boolean closed) {
        Bound<K> bound = highSide ? high : low;
        if (bound == null) return false;
        int side = map.compare(key, bound.key);
        return side == 0 ? !bound.inclusive && !closed : side > 0 == highSide;
    }

    private boolean covers(K key) {
        return !beyond(key, false, false) && !beyond(key, true, false);
    }

    private RedBlackTree.Node<K, V> unlessBeyond(RedBlackTree.Node<K, V> node, boolean highSide) {
        return node == null || beyond(node.key, highSide, false) ? null : node;
    }

    RedBlackTree.Node<K, V> end(boolean last) {
        boolean highSide = last != descending;
        Bound<K> bound = highSide ? high : low;
        return unlessBeyond(
                bound == null ? map.end(highSide) : map.nearest(bound.key, !highSide, bound.inclusive), !highSide);
    }

    RedBlackTree.Node<K, V> nearest(K key, boolean after, boolean inclusive) {
        boolean upwards = after != descending;
        return beyond(key, !upwards, false) ? end(!after) : unlessBeyond(map.nearest(key, upwards, inclusive), upwards);
    }

    Entry<K, V> entryOf(Object key) {
        return covers((K) key) ? map.entryOf(key) : null;
    }

    <T> Iterator<T> iterate(int part) {
        return new TreeIterator<>(map, part, this, !descending);
    }

    void removeVisited(SimpleEntry<?, ?> node) {
        map.removeVisited(node);
    }

    public Comparator<? super K> comparator() {
        return descending ? Collections.reverseOrder(map.comparator()) : map.comparator();
    }

    public boolean isEmpty() {
        return end(false) == null;
    }

    /** Counts the range, once for each state of the map. */
    public int size() {
        if (low == null && high == null) return map.size;
        if (countedAt != map.modCount) {
            size = 0;
            for (Iterator<K> keys = iterate(MapViews.KEYS); keys.hasNext(); keys.next()) size++;
            countedAt = map.modCount;
        }
        return size;
    }

    public V put(K key, V value) {
        if (!covers(key)) throw new IllegalArgumentException("key out of range");
        return map.put(key, value);
    }

    public void clear() {
        while (!isEmpty()) poll(false);
    }

    static final class Bound<K> {
        final K key;
        final boolean inclusive;

        Bound(K key, boolean inclusive) {
            this.key = key;
            this.inclusive = inclusive;
        }
    }
}
