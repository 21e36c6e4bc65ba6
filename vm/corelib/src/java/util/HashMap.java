package java.util;

import java.io.Serializable;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A hash table with a chain of nodes in each bucket.
 *
 * <p>Programs print their maps, so the iteration order is the JDK's, and that fixes much of the
 * design: how hashes are spread, when the table doubles, and that {@code put} appends to a chain
 * while the methods that take a function prepend. A chain that grows long is given a
 * {@link CollisionTree} to search it by.
 */
public class HashMap<K, V> extends NodeMap<K, V> implements Cloneable, Serializable {
    private static final int DEFAULT_CAPACITY = 16;
    private static final int MAX_CAPACITY = 1 << 30;
    private static final float DEFAULT_LOAD_FACTOR = 0.75f;
    /** The length at which a chain needs relief. */
    private static final int LONG_CHAIN = 8;
    /** A table smaller than this relieves a long chain by doubling, not with a tree. */
    private static final int MIN_CAPACITY_FOR_TREES = 64;

    private final float loadFactor;
    /** The size beyond which the table doubles. Before there is a table, its capacity or 0. */
    private int threshold;
    private Node<K, V>[] table;
    /** Parallel to the table. Null until some bucket has a tree, as in nearly every map. */
    private CollisionTree<K, V>[] trees;

    public HashMap() {
        loadFactor = DEFAULT_LOAD_FACTOR;
    }

    public HashMap(int capacity) {
        this(capacity, DEFAULT_LOAD_FACTOR);
    }

    public HashMap(int capacity, float loadFactor) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
        if (!(loadFactor > 0)) throw new IllegalArgumentException("Illegal load factor: " + loadFactor);
        this.loadFactor = loadFactor;
        threshold = powerOfTwoAtLeast(capacity);
    }

    public HashMap(Map<? extends K, ? extends V> source) {
        this();
        copyFrom(source);
    }

    public static <K, V> HashMap<K, V> newHashMap(int entries) {
        return new HashMap<>(capacityFor(entries));
    }

    static int capacityFor(int entries) {
        if (entries < 0) throw new IllegalArgumentException("Negative number of mappings: " + entries);
        return (int) Math.ceil(entries / (double) DEFAULT_LOAD_FACTOR);
    }

    static int powerOfTwoAtLeast(int capacity) {
        int power = 1;
        while (power < capacity && power < MAX_CAPACITY) power <<= 1;
        return power;
    }

    public V get(Object key) {
        Node<K, V> node = find(key, hash(key));
        return node == null ? null : node.value;
    }

    public V getOrDefault(Object key, V fallback) {
        Node<K, V> node = find(key, hash(key));
        return node == null ? fallback : node.value;
    }

    public boolean containsKey(Object key) {
        return find(key, hash(key)) != null;
    }

    final Node<K, V> entryOf(Object key) {
        return find(key, hash(key));
    }

    /** Folds the high bits down, as only the low ones choose the bucket. */
    private static int hash(Object key) {
        if (key == null) return 0;
        int hash = key.hashCode();
        return hash ^ hash >>> 16;
    }

    private Node<K, V> find(Object key, int hash) {
        Node<K, V>[] table = this.table;
        if (table == null) return null;
        int bucket = hash & table.length - 1;
        if (trees != null && trees[bucket] != null) return trees[bucket].find(key, hash);
        Node<K, V> node = table[bucket];
        while (node != null && !(node.hash == hash && (node.key == key || key != null && key.equals(node.key)))) {
            node = node.next;
        }
        return node;
    }

    public V put(K key, V value) {
        Node<K, V> node = addIfAbsent(key, value);
        if (node == null) return null;
        V old = node.value;
        node.value = value;
        touched(node);
        return old;
    }

    public V putIfAbsent(K key, V value) {
        Node<K, V> node = addIfAbsent(key, value);
        if (node == null) return null;
        touched(node);
        return node.value != null ? node.value : node.setValue(value);
    }

    /** Returns the node that {@code key} already has, or else appends one and returns null. */
    final Node<K, V> addIfAbsent(K key, V value) {
        int hash = hash(key);
        Node<K, V> present = find(key, hash);
        if (present != null) return present;
        if (table == null) resize();
        link(newNode(key, value, hash), false);
        if (size > threshold) resize();
        added();
        return null;
    }

    public void putAll(Map<? extends K, ? extends V> source) {
        copyFrom(source);
    }

    private void copyFrom(Map<? extends K, ? extends V> source) {
        int count = source.size();
        if (count > 0 && table == null) {
            threshold = Math.max(threshold, powerOfTwoAtLeast((int) Math.ceil(count / (double) loadFactor)));
        }
        while (table != null && count > threshold) resize();
        for (Entry<? extends K, ? extends V> entry : source.entrySet()) {
            Node<K, V> present = addIfAbsent(entry.getKey(), entry.getValue());
            if (present != null) {
                present.value = entry.getValue();
                touched(present);
            }
        }
    }

    public V replace(K key, V value) {
        Node<K, V> node = entryOf(key);
        if (node == null) return null;
        touched(node);
        return node.setValue(value);
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        int hash = hash(key);
        Node<K, V> node = findForUpdate(key, hash);
        if (node != null && node.value != null) {
            touched(node);
            return node.value;
        }
        int expectedModCount = modCount;
        V value = function.apply(key);
        Checks.unchanged(modCount, expectedModCount);
        return value == null ? null : update(node, key, hash, value);
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Node<K, V> node = entryOf(key);
        return node == null || node.value == null ? null : recompute(node, key, node.hash, function);
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        int hash = hash(key);
        return recompute(findForUpdate(key, hash), key, hash, function);
    }

    private V recompute(Node<K, V> node, K key, int hash, BiFunction<? super K, ? super V, ? extends V> function) {
        int expectedModCount = modCount;
        V value = function.apply(key, node == null ? null : node.value);
        Checks.unchanged(modCount, expectedModCount);
        return update(node, key, hash, value);
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        Objects.requireNonNull(value);
        int hash = hash(key);
        Node<K, V> node = findForUpdate(key, hash);
        if (node != null && node.value != null) {
            int expectedModCount = modCount;
            value = function.apply(node.value, value);
            Checks.unchanged(modCount, expectedModCount);
        }
        return update(node, key, hash, value);
    }

    /** The methods that take a function grow the table before they insert, not after. */
    private Node<K, V> findForUpdate(K key, int hash) {
        if (size > threshold || table == null) resize();
        return find(key, hash);
    }

    /** Stores a function's result for {@code key}, whose node may be null. Null removes it. */
    private V update(Node<K, V> node, K key, int hash, V value) {
        if (value == null) {
            if (node != null) unlink(node, true);
        } else if (node == null) {
            link(newNode(key, value, hash), true);
            added();
        } else {
            node.value = value;
            touched(node);
        }
        return value;
    }

    private void link(Node<K, V> node, boolean inFront) {
        size++;
        modCount++;
        int bucket = node.hash & table.length - 1;
        if (table[bucket] == null) {
            table[bucket] = node;
        } else {
            collide(bucket, node, inFront);
        }
    }

    /** Adds {@code node} to a bucket that is occupied. */
    private void collide(int bucket, Node<K, V> node, boolean inFront) {
        if (trees != null && trees[bucket] != null) {
            table[bucket] = trees[bucket].add(node);
            return;
        }
        int length = 1;
        Node<K, V> last = table[bucket];
        for (; last.next != null; last = last.next) length++;
        if (inFront) {
            node.next = table[bucket];
            table[bucket] = node;
            length++;
        } else {
            last.next = node;
        }
        if (length < LONG_CHAIN) return;
        if (table.length < MIN_CAPACITY_FOR_TREES) {
            resize();
        } else {
            plantTree(bucket);
        }
    }

    private void plantTree(int bucket) {
        if (trees == null) trees = new CollisionTree[table.length];
        trees[bucket] = new CollisionTree<>(table[bucket]);
        table[bucket] = trees[bucket].chain();
    }

    public V remove(Object key) {
        Node<K, V> node = find(key, hash(key));
        if (node == null) return null;
        unlink(node, true);
        return node.value;
    }

    final void removeVisited(SimpleEntry<?, ?> node) {
        unlink((Node<K, V>) node, false);
    }

    final void unlink(Node<K, V> node, boolean mayReorder) {
        int bucket = node.hash & table.length - 1;
        if (trees != null && trees[bucket] != null) {
            CollisionTree<K, V> tree = trees[bucket];
            if (!tree.remove(node, mayReorder)) trees[bucket] = null;
            table[bucket] = tree.chain();
        } else if (table[bucket] == node) {
            table[bucket] = node.next;
        } else {
            Node<K, V> previous = table[bucket];
            while (previous.next != node) previous = previous.next;
            previous.next = node.next;
        }
        size--;
        modCount++;
        removed(node);
    }

    public void clear() {
        if (size > 0) Arrays.fill(table, null);
        trees = null;
        size = 0;
        modCount++;
    }

    private void resize() {
        Node<K, V>[] old = table;
        if (old != null && old.length == MAX_CAPACITY) {
            threshold = Integer.MAX_VALUE;
            return;
        }
        int capacity = old != null ? 2 * old.length : threshold > 0 ? threshold : DEFAULT_CAPACITY;
        table = new Node[capacity];
        threshold = old != null && old.length >= DEFAULT_CAPACITY
                ? (int) Math.min(2L * threshold, Integer.MAX_VALUE)
                : (int) (capacity * loadFactor);
        if (old != null) rehash(old);
    }

    private void rehash(Node<K, V>[] old) {
        Node<K, V>[] table = this.table;
        int mask = table.length - 1;
        for (Node<K, V> chain : old) {
            if (chain == null) continue;
            if (chain.next == null) {
                table[chain.hash & mask] = chain;
            } else {
                split(chain, mask);
            }
        }
        CollisionTree<K, V>[] oldTrees = trees;
        if (oldTrees == null) return;
        trees = null; // The chains alone are a valid map, should the next line run out of memory.
        trees = new CollisionTree[table.length];
        for (int low = 0; low < old.length; low++) {
            if (oldTrees[low] != null) {
                replant(oldTrees[low], low, low + old.length);
                replant(oldTrees[low], low + old.length, low);
            }
        }
    }

    /** Deals a chain out to its two buckets in the doubled table, keeping the order in each. */
    private void split(Node<K, V> node, int mask) {
        int highBit = table.length >>> 1;
        Node<K, V> lastLow = null;
        Node<K, V> lastHigh = null;
        while (node != null) {
            Node<K, V> last;
            if ((node.hash & highBit) == 0) {
                last = lastLow;
                lastLow = node;
            } else {
                last = lastHigh;
                lastHigh = node;
            }
            if (last == null) {
                table[node.hash & mask] = node;
            } else {
                last.next = node;
            }
            Node<K, V> next = node.next;
            node.next = null;
            node = next;
        }
    }

    /** Gives one half of a split chain a tree, if it is still long: the old one if it fits. */
    private void replant(CollisionTree<K, V> old, int bucket, int otherHalf) {
        int length = 0;
        for (Node<K, V> node = table[bucket]; node != null; node = node.next) length++;
        if (length < LONG_CHAIN - 1) return;
        if (table[otherHalf] == null) {
            trees[bucket] = old;
        } else {
            plantTree(bucket);
        }
    }

    public Object clone() {
        HashMap<K, V> copy = (HashMap<K, V>) shallowCopy();
        copy.fillClone(this);
        return copy;
    }

    /** Gives a shallow copy nodes of its own. */
    void fillClone(HashMap<K, V> original) {
        table = null;
        trees = null;
        threshold = 0;
        size = 0;
        copyFrom(original);
    }

    <T> Iterator<T> iterate(int part) {
        return new TableIterator<>(this, part);
    }

    // LinkedHashMap keeps its list up to date through these four.

    Node<K, V> newNode(K key, V value, int hash) {
        return new Node<>(key, value, hash);
    }

    void added() {}

    void touched(Node<K, V> node) {}

    void removed(Node<K, V> node) {}

    static class Node<K, V> extends SimpleEntry<K, V> {
        final int hash;
        Node<K, V> next;

        Node(K key, V value, int hash) {
            super(key, value);
            this.hash = hash;
        }
    }

    private static final class TableIterator<T> extends NodeIterator<T> {
        private final Node<?, ?>[] table;
        private int bucket;

        TableIterator(HashMap<?, ?> map, int part) {
            super(map, part);
            table = map.table;
            if (map.size > 0) next = nextChain();
        }

        SimpleEntry<?, ?> after(SimpleEntry<?, ?> node) {
            Node<?, ?> next = ((Node<?, ?>) node).next;
            return next != null ? next : nextChain();
        }

        private Node<?, ?> nextChain() {
            Node<?, ?>[] table = this.table;
            for (int index = bucket; index < table.length; index++) {
                Node<?, ?> chain = table[index];
                if (chain != null) {
                    bucket = index + 1;
                    return chain;
                }
            }
            return null;
        }
    }
}
