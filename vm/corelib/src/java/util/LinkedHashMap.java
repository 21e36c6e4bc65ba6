package java.util;

/** A hash map that iterates in order of insertion, or of last use, along a list of its nodes. */
public class LinkedHashMap<K, V> extends HashMap<K, V> implements SequencedMap<K, V> {
    private boolean accessOrder;
    /** Still false while the copy constructor fills the map, which must evict nothing. */
    private boolean mayEvict = true;
    /** Set during {@code putFirst}, so that the node is in place before eviction is considered. */
    private boolean addingFirst;
    private LinkedNode<K, V> eldest;
    private LinkedNode<K, V> youngest;

    public LinkedHashMap() {}

    public LinkedHashMap(int capacity) {
        super(capacity);
    }

    public LinkedHashMap(int capacity, float loadFactor) {
        super(capacity, loadFactor);
    }

    public LinkedHashMap(int capacity, float loadFactor, boolean accessOrder) {
        super(capacity, loadFactor);
        this.accessOrder = accessOrder;
    }

    public LinkedHashMap(Map<? extends K, ? extends V> source) {
        super(source);
    }

    public static <K, V> LinkedHashMap<K, V> newLinkedHashMap(int entries) {
        return new LinkedHashMap<>(capacityFor(entries));
    }

    /** Asked after each insertion. A cache overrides it to bound its size. */
    protected boolean removeEldestEntry(Entry<K, V> eldest) {
        return false;
    }

    public V get(Object key) {
        return use(key, null);
    }

    public V getOrDefault(Object key, V fallback) {
        return use(key, fallback);
    }

    private V use(Object key, V fallback) {
        Node<K, V> node = entryOf(key);
        if (node == null) return fallback;
        touched(node);
        return node.value;
    }

    public V putFirst(K key, V value) {
        return putAtEnd(key, value, true);
    }

    public V putLast(K key, V value) {
        return putAtEnd(key, value, false);
    }

    private V putAtEnd(K key, V value, boolean first) {
        addingFirst = first;
        try {
            LinkedNode<K, V> present = (LinkedNode<K, V>) addIfAbsent(key, value);
            if (present == null) return null;
            moveToEnd(present, first);
            return present.setValue(value);
        } finally {
            addingFirst = false;
        }
    }

    public void clear() {
        eldest = null;
        youngest = null;
        super.clear();
    }

    final void fillClone(HashMap<K, V> original) {
        connect(null, null);
        mayEvict = false;
        super.fillClone(original);
        mayEvict = true;
    }

    public SequencedMap<K, V> reversed() {
        return new Reversed<>(this);
    }

    <T> Iterator<T> iterate(int part) {
        return new LinkIterator<>(this, part, true);
    }

    Node<K, V> newNode(K key, V value, int hash) {
        LinkedNode<K, V> node = new LinkedNode<>(key, value, hash);
        linkAtEnd(node, addingFirst);
        return node;
    }

    void added() {
        if (mayEvict && removeEldestEntry(eldest) && eldest != null) unlink(eldest, true);
    }

    final void touched(Node<K, V> node) {
        if (accessOrder) moveToEnd((LinkedNode<K, V>) node, false);
    }

    final void removed(Node<K, V> node) {
        LinkedNode<K, V> linked = (LinkedNode<K, V>) node;
        connect(linked.older, linked.younger);
        // A dead node in Tenured would otherwise drag its young neighbours in after it.
        linked.older = null;
        linked.younger = null;
    }

    private void moveToEnd(LinkedNode<K, V> node, boolean first) {
        if (node != (first ? eldest : youngest)) {
            connect(node.older, node.younger);
            linkAtEnd(node, first);
            modCount++;
        }
    }

    private void linkAtEnd(LinkedNode<K, V> node, boolean first) {
        LinkedNode<K, V> younger = first ? eldest : null;
        connect(first ? null : youngest, node);
        connect(node, younger);
    }

    /** Makes two nodes neighbours. Null stands for either end of the list. */
    private void connect(LinkedNode<K, V> older, LinkedNode<K, V> younger) {
        if (older == null) {
            eldest = younger;
        } else {
            older.younger = younger;
        }
        if (younger == null) {
            youngest = older;
        } else {
            younger.older = older;
        }
    }

    private static final class LinkedNode<K, V> extends Node<K, V> {
        LinkedNode<K, V> older;
        LinkedNode<K, V> younger;

        LinkedNode(K key, V value, int hash) {
            super(key, value, hash);
        }
    }

    private static final class LinkIterator<T> extends NodeIterator<T> {
        private final boolean forwards;

        LinkIterator(LinkedHashMap<?, ?> map, int part, boolean forwards) {
            super(map, part);
            this.forwards = forwards;
            next = forwards ? map.eldest : map.youngest;
        }

        SimpleEntry<?, ?> after(SimpleEntry<?, ?> node) {
            LinkedNode<?, ?> linked = (LinkedNode<?, ?>) node;
            return forwards ? linked.younger : linked.older;
        }
    }

    private static final class Reversed<K, V> extends AbstractMap<K, V> implements SequencedMap<K, V> {
        private final LinkedHashMap<K, V> map;

        Reversed(LinkedHashMap<K, V> map) {
            this.map = map;
        }

        Entry<K, V> entryOf(Object key) {
            return map.entryOf(key);
        }

        <T> Iterator<T> iterate(int part) {
            return new LinkIterator<>(map, part, false);
        }

        public Set<Entry<K, V>> entrySet() {
            return new MapViews.Entries<>(this);
        }

        public int size() {
            return map.size();
        }

        public V get(Object key) {
            return map.get(key);
        }

        public V put(K key, V value) {
            return map.put(key, value);
        }

        public V putFirst(K key, V value) {
            return map.putLast(key, value);
        }

        public V putLast(K key, V value) {
            return map.putFirst(key, value);
        }

        public V remove(Object key) {
            return map.remove(key);
        }

        public void clear() {
            map.clear();
        }

        public SequencedMap<K, V> reversed() {
            return map;
        }
    }
}
