package java.util;

import java.util.function.BiConsumer;

/** A map that keeps each entry in a node, and counts its changes so that iterators fail fast. */
abstract class NodeMap<K, V> extends AbstractMap<K, V> {
    int size;
    int modCount;

    /** Removes a node for an iterator, leaving the others in their order. */
    abstract void removeVisited(SimpleEntry<?, ?> node);

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public Set<Entry<K, V>> entrySet() {
        return new MapViews.Entries<>(this);
    }

    public V remove(Object key) {
        SimpleEntry<K, V> node = (SimpleEntry<K, V>) entryOf(key);
        if (node == null) return null;
        removeVisited(node);
        return node.value;
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        int expectedModCount = modCount;
        for (Iterator<SimpleEntry<K, V>> nodes = iterate(MapViews.ENTRIES); nodes.hasNext();) {
            SimpleEntry<K, V> node = nodes.next();
            action.accept(node.key, node.value);
        }
        Checks.unchanged(modCount, expectedModCount);
    }
}
