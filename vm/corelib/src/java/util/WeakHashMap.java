package java.util;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;

/**
 * A hash map that does not keep its keys alive. Each use of the map first drops the entries whose
 * keys have been collected; until then their values stay reachable.
 *
 * <p>The spreading of hashes and the order within and between buckets give the JDK's iteration order.
 */
public class WeakHashMap<K, V> extends AbstractMap<K, V> {
    private static final int DEFAULT_CAPACITY = 16;
    private static final float DEFAULT_LOAD_FACTOR = 0.75f;
    /** Stands for the null key, since a null referent means a collected one. */
    private static final Object NULL_KEY = new Object();

    private final ReferenceQueue<Object> collected = new ReferenceQueue<>();
    private final float loadFactor;
    private Node<K, V>[] table;
    private int size;
    private int modCount;

    public WeakHashMap() {
        this(DEFAULT_CAPACITY);
    }

    public WeakHashMap(int capacity) {
        this(capacity, DEFAULT_LOAD_FACTOR);
    }

    public WeakHashMap(int capacity, float loadFactor) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Initial Capacity: " + capacity);
        if (!(loadFactor > 0)) throw new IllegalArgumentException("Illegal Load factor: " + loadFactor);
        this.loadFactor = loadFactor;
        table = new Node[HashMap.powerOfTwoAtLeast(capacity)];
    }

    public WeakHashMap(Map<? extends K, ? extends V> source) {
        this(Math.max(HashMap.capacityFor(source.size()), DEFAULT_CAPACITY));
        putAll(source);
    }

    public int size() {
        dropCollected();
        return size;
    }

    final Node<K, V> entryOf(Object key) {
        Object referent = referentFor(key);
        int hash = hash(referent);
        dropCollected();
        Node<K, V> node = table[hash & table.length - 1];
        while (node != null && !(node.hash == hash && Objects.equals(referent, node.get()))) node = node.next;
        return node;
    }

    private static Object referentFor(Object key) {
        return key == null ? NULL_KEY : key;
    }

    private static int hash(Object referent) {
        int hash = referent.hashCode();
        hash ^= hash >>> 20 ^ hash >>> 12;
        return hash ^ hash >>> 7 ^ hash >>> 4;
    }

    public V put(K key, V value) {
        Node<K, V> node = entryOf(key);
        if (node != null) return node.setValue(value);
        link(new Node<K, V>(referentFor(key), value, collected));
        modCount++;
        if (++size > (int) (table.length * loadFactor)) doubleTable();
        return null;
    }

    private void link(Node<K, V> node) {
        int bucket = node.hash & table.length - 1;
        node.next = table[bucket];
        table[bucket] = node;
    }

    private void doubleTable() {
        Node<K, V>[] old = table;
        table = new Node[2 * old.length];
        for (Node<K, V> node : old) {
            while (node != null) {
                Node<K, V> next = node.next;
                link(node);
                node = next;
            }
        }
    }

    public V remove(Object key) {
        Node<K, V> node = entryOf(key);
        if (node == null) return null;
        unlink(node);
        modCount++;
        return node.value;
    }

    private void dropCollected() {
        for (Object dead = collected.poll(); dead != null; dead = collected.poll()) {
            Node<K, V> node = (Node<K, V>) dead;
            unlink(node);
            node.value = null;
        }
    }

    /** Removes a node if it is still here. It keeps its {@code next}, for any iterator on it. */
    private void unlink(Node<K, V> node) {
        int bucket = node.hash & table.length - 1;
        Node<K, V> previous = null;
        for (Node<K, V> present = table[bucket]; present != node; present = present.next) {
            if (present == null) return;
            previous = present;
        }
        if (previous == null) {
            table[bucket] = node.next;
        } else {
            previous.next = node.next;
        }
        size--;
    }

    public void clear() {
        dropCollected();
        Arrays.fill(table, null);
        size = 0;
        modCount++;
    }

    public Set<Entry<K, V>> entrySet() {
        return new MapViews.Entries<>(this);
    }

    final <T> Iterator<T> iterate(int part) {
        dropCollected();
        return new Walk<T>(part);
    }

    private static final class Node<K, V> extends WeakReference<Object> implements Entry<K, V> {
        final int hash;
        V value;
        Node<K, V> next;

        Node(Object referent, V value, ReferenceQueue<Object> queue) {
            super(referent, queue);
            hash = hash(referent);
            this.value = value;
        }

        public K getKey() {
            Object referent = get();
            return referent == NULL_KEY ? null : (K) referent;
        }

        public V getValue() {
            return value;
        }

        public V setValue(V value) {
            V old = this.value;
            this.value = value;
            return old;
        }

        public boolean equals(Object other) {
            return entryEquals(this, other);
        }

        public int hashCode() {
            return entryHash(this);
        }

        public String toString() {
            return getKey() + "=" + value;
        }
    }

    /** Holds on to the key that it has promised and the one that it last gave out. */
    private final class Walk<T> implements Iterator<T> {
        private final int part;
        private int expectedModCount = modCount;
        private int bucket = table.length;
        private Node<K, V> next;
        private Object nextReferent;
        private Object currentReferent;

        Walk(int part) {
            this.part = part;
        }

        public boolean hasNext() {
            while (nextReferent == null) {
                if (next != null) next = next.next;
                while (next == null && bucket > 0) next = table[--bucket];
                if (next == null) return false;
                nextReferent = next.get();
            }
            return true;
        }

        public T next() {
            Checks.unchanged(modCount, expectedModCount);
            if (!hasNext()) throw new NoSuchElementException();
            currentReferent = nextReferent;
            nextReferent = null;
            return MapViews.select(part, next);
        }

        public void remove() {
            Checks.hasCurrent(currentReferent != null);
            Checks.unchanged(modCount, expectedModCount);
            WeakHashMap.this.remove(currentReferent);
            currentReferent = null;
            expectedModCount = modCount;
        }
    }
}
