package java.util;

import java.util.function.BiFunction;
import java.util.function.Function;

/** A view of a map that refuses every change. */
class ReadOnlyMap<K, V> extends AbstractMap<K, V> {
    final Map<K, V> source;

    ReadOnlyMap(Map<? extends K, ? extends V> source) {
        this.source = (Map<K, V>) Objects.requireNonNull(source);
    }

    static <K, V> Map<K, V> ofPairs(Object... keysAndValues) {
        NullFree<K, V> map = new NullFree<>();
        for (int index = 0; index < keysAndValues.length; index += 2) {
            map.define(keysAndValues[index], keysAndValues[index + 1]);
        }
        return map;
    }

    static <K, V> Map<K, V> ofEntries(Object[] entries) {
        NullFree<K, V> map = new NullFree<>();
        for (Object element : entries) { Entry<?, ?> entry = (Entry<?, ?>) element;
            map.define(entry.getKey(), entry.getValue());
        }
        return map;
    }

    public int size() {
        return source.size();
    }

    public V get(Object key) {
        return source.get(key);
    }

    public boolean containsKey(Object key) {
        return source.containsKey(key);
    }

    public Set<K> keySet() {
        return new ReadOnlySet<K>(source.keySet());
    }

    public Collection<V> values() {
        return new ReadOnlyCollection<V>(source.values());
    }

    public Set<Entry<K, V>> entrySet() {
        return new Entries<>(source.entrySet());
    }

    public void putAll(Map<? extends K, ? extends V> entries) {
        throw ReadOnlyCollection.refusal();
    }

    public V putIfAbsent(K key, V value) {
        throw ReadOnlyCollection.refusal();
    }

    public V replace(K key, V value) {
        throw ReadOnlyCollection.refusal();
    }

    public V remove(Object key) {
        throw ReadOnlyCollection.refusal();
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        throw ReadOnlyCollection.refusal();
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        throw ReadOnlyCollection.refusal();
    }

    /** Hands out copies of the entries, as the originals have a working {@code setValue}. */
    private static final class Entries<K, V> extends ReadOnlySet<Entry<K, V>> {
        Entries(Set<Entry<K, V>> entries) {
            super(entries);
        }

        public Iterator<Entry<K, V>> iterator() {
            return Iterators.<Entry<K, V>, Entry<K, V>>map(super.iterator(), entry -> snapshot(entry));
        }
    }

    /** What {@code Map.of} returns. It may not even be asked about null. */
    static final class NullFree<K, V> extends ReadOnlyMap<K, V> {
        NullFree() {
            super(new LinkedHashMap<K, V>());
        }

        void define(Object key, Object value) {
            if (source.put((K) Objects.requireNonNull(key), (V) Objects.requireNonNull(value)) != null) {
                throw new IllegalArgumentException("duplicate key: " + key);
            }
        }

        public V get(Object key) {
            return source.get(Objects.requireNonNull(key));
        }

        public boolean containsKey(Object key) {
            return get(key) != null;
        }
    }

    static final class Sorted<K, V> extends ReadOnlyMap<K, V> implements SortedMap<K, V> {
        private final SortedMap<K, V> map;

        Sorted(SortedMap<K, ? extends V> map) {
            super(map);
            this.map = (SortedMap<K, V>) map;
        }

        public Comparator<? super K> comparator() {
            return map.comparator();
        }

        public K firstKey() {
            return map.firstKey();
        }

        public K lastKey() {
            return map.lastKey();
        }

        public SortedMap<K, V> subMap(K from, K to) {
            return new Sorted<K, V>(map.subMap(from, to));
        }

        public SortedMap<K, V> headMap(K to) {
            return new Sorted<K, V>(map.headMap(to));
        }

        public SortedMap<K, V> tailMap(K from) {
            return new Sorted<K, V>(map.tailMap(from));
        }

        public SortedMap<K, V> reversed() {
            return new Sorted<K, V>(map.reversed());
        }
    }
}
