package java.util;

import java.io.Serializable;
import java.util.function.Function;

/** A sorted map in a red-black tree. */
public class TreeMap<K, V> extends AbstractTreeMap<K, V> implements Cloneable, Serializable {
    private RedBlackTree<K, V> tree = new RedBlackTree<>();
    private final Comparator<? super K> order;

    public TreeMap() {
        order = null;
    }

    public TreeMap(Comparator<? super K> order) {
        this.order = order;
    }

    public TreeMap(Map<? extends K, ? extends V> source) {
        order = null;
        putAll(source);
    }

    public TreeMap(SortedMap<K, ? extends V> source) {
        order = source.comparator();
        putAll(source);
    }

    public Comparator<? super K> comparator() {
        return order;
    }

    final int compare(K left, K right) {
        return NaturalOrder.compare(order, left, right);
    }

    public V get(Object key) {
        return getOrDefault(key, null);
    }

    public V getOrDefault(Object key, V fallback) {
        RedBlackTree.Node<K, V> node = entryOf(key);
        return node == null ? fallback : node.value;
    }

    final RedBlackTree.Node<K, V> entryOf(Object key) {
        Comparator<? super K> order = this.order;
        if (order == null) Objects.requireNonNull(key);
        RedBlackTree.Node<K, V> node = tree.root;
        while (node != null) {
            int side = NaturalOrder.compare(order, (K) key, node.key);
            if (side == 0) break;
            node = side < 0 ? node.left : node.right;
        }
        return node;
    }

    public V put(K key, V value) {
        Comparator<? super K> order = this.order;
        if (order == null) Objects.requireNonNull(key);
        RedBlackTree.Node<K, V> parent = null;
        // The first key is compared with itself, to refuse one that cannot be compared at all.
        int side = size == 0 ? compare(key, key) : 0;
        for (var node = tree.root; node != null; node = side < 0 ? node.left : node.right) {
            side = NaturalOrder.compare(order, key, node.key);
            if (side == 0) return node.setValue(value);
            parent = node;
        }
        tree.attach(new RedBlackTree.Node<>(key, value), parent, side > 0);
        size++;
        modCount++;
        return null;
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        V value = get(key);
        if (value == null) {
            int expectedModCount = modCount;
            value = function.apply(key);
            Checks.unchanged(modCount, expectedModCount);
            if (value != null) put(key, value);
        }
        return value;
    }

    final void removeVisited(SimpleEntry<?, ?> node) {
        tree.detach((RedBlackTree.Node<K, V>) node);
        size--;
        modCount++;
    }

    public void clear() {
        tree.root = null;
        size = 0;
        modCount++;
    }

    public Object clone() {
        TreeMap<K, V> copy = (TreeMap<K, V>) shallowCopy();
        copy.tree = new RedBlackTree<>();
        copy.size = 0;
        copy.putAll(this);
        return copy;
    }

    final RedBlackTree.Node<K, V> end(boolean last) {
        return tree.end(last);
    }

    final RedBlackTree.Node<K, V> nearest(K key, boolean after, boolean inclusive) {
        RedBlackTree.Node<K, V> best = null;
        RedBlackTree.Node<K, V> node = tree.root;
        while (node != null) {
            int side = NaturalOrder.compare(order, key, node.key);
            if (side == 0) return inclusive ? node : node.neighbour(after);
            if (side < 0 == after) best = node;
            node = side < 0 ? node.left : node.right;
        }
        return best;
    }

    final TreeRange<K, V> range() {
        return new TreeRange<>(this, null, null, false);
    }

    final <T> Iterator<T> iterate(int part) {
        return new TreeIterator<>(this, part, this, true);
    }
}
