package java.util;

/** The old hashed map, which takes no nulls. As in the JDK, it iterates from its last bucket to its first. */
public class Hashtable<K, V> extends NodeMap<K, V> {
    private static final class Node<K, V> extends SimpleEntry<K, V> {
        final int hash;
        Node<K, V> next;

        Node(K key, V value, int hash) {
            super(key, value);
            this.hash = hash;
        }
    }

    private final float loadFactor;
    private Node<K, V>[] buckets;

    public Hashtable() {
        this(11);
    }

    public Hashtable(int capacity) {
        this(capacity, 0.75f);
    }

    public Hashtable(int capacity, float loadFactor) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        if (!(loadFactor > 0)) throw new IllegalArgumentException("Illegal Load: " + loadFactor);
        this.loadFactor = loadFactor;
        buckets = new Node[Math.max(capacity, 1)];
    }

    public Hashtable(Map<? extends K, ? extends V> source) {
        this(Math.max(2 * source.size(), 11));
        putAll(source);
    }

    public V put(K key, V value) {
        Objects.requireNonNull(value);
        Entry<K, V> entry = entryOf(key);
        if (entry != null) return entry.setValue(value);
        if (size >= (int) (buckets.length * loadFactor)) grow();
        link(new Node<>(key, value, key.hashCode()));
        size++;
        modCount++;
        return null;
    }

    public void clear() {
        Arrays.fill(buckets, null);
        size = 0;
        modCount++;
    }

    public boolean contains(Object value) {
        return containsValue(Objects.requireNonNull(value));
    }

    public Enumeration<K> keys() {
        return Collections.enumeration(new ArrayList<>(keySet()));
    }

    public Enumeration<V> elements() {
        return Collections.enumeration(new ArrayList<>(values()));
    }

    Entry<K, V> entryOf(Object key) {
        int hash = key.hashCode();
        Node<K, V> node = buckets[bucketOf(hash)];
        while (node != null && !(node.hash == hash && node.key.equals(key))) node = node.next;
        return node;
    }

    void removeVisited(SimpleEntry<?, ?> visited) {
        Node<K, V> node = (Node<K, V>) visited;
        int bucket = bucketOf(node.hash);
        if (buckets[bucket] == node) {
            buckets[bucket] = node.next;
        } else {
            Node<K, V> before = buckets[bucket];
            while (before.next != node) before = before.next;
            before.next = node.next;
        }
        size--;
        modCount++;
    }

    <T> Iterator<T> iterate(int part) {
        NodeIterator<T> iterator = new NodeIterator<T>(this, part) {
            SimpleEntry<?, ?> after(SimpleEntry<?, ?> visited) {
                Node<K, V> node = (Node<K, V>) visited;
                return node.next != null ? node.next : firstBelow(bucketOf(node.hash));
            }
        };
        iterator.next = firstBelow(buckets.length);
        return iterator;
    }

    private Node<K, V> firstBelow(int bucket) {
        while (--bucket >= 0) {
            if (buckets[bucket] != null) return buckets[bucket];
        }
        return null;
    }

    private void grow() {
        Node<K, V>[] old = buckets;
        buckets = new Node[2 * old.length + 1];
        for (int bucket = old.length - 1; bucket >= 0; bucket--) {
            for (Node<K, V> node = old[bucket], next; node != null; node = next) {
                next = node.next;
                link(node);
            }
        }
    }

    private void link(Node<K, V> node) {
        int bucket = bucketOf(node.hash);
        node.next = buckets[bucket];
        buckets[bucket] = node;
    }

    private int bucketOf(int hash) {
        return (hash & Integer.MAX_VALUE) % buckets.length;
    }
}
