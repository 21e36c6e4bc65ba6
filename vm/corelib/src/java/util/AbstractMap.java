package java.util;

import java.io.Serializable;

/** A whole map from just {@code entrySet}; to change it, override {@code put} too. */
public abstract class AbstractMap<K, V> implements Map<K, V> {
    protected AbstractMap() {}

    public abstract Set<Entry<K, V>> entrySet();

    /** The entry of {@code key}, or null. The library's maps find it faster than this. */
    Entry<K, V> entryOf(Object key) {
        for (Entry<K, V> entry : entrySet()) {
            if (Objects.equals(key, entry.getKey())) return entry;
        }
        return null;
    }

    /** Iterates over one part of each entry: one of the constants of {@link MapViews}. */
    <T> Iterator<T> iterate(int part) {
        return Iterators.<Entry<K, V>, T>map(entrySet().iterator(), entry -> MapViews.<T>select(part, entry));
    }

    public int size() {
        return entrySet().size();
    }

    public boolean isEmpty() {
        return size() == 0;
    }

    public boolean containsKey(Object key) {
        return entryOf(key) != null;
    }

    public boolean containsValue(Object value) {
        return Iterators.seek(iterate(MapViews.VALUES), value);
    }

    public V get(Object key) {
        Entry<K, V> entry = entryOf(key);
        return entry == null ? null : entry.getValue();
    }

    public V put(K key, V value) {
        throw new UnsupportedOperationException();
    }

    public void putAll(Map<? extends K, ? extends V> source) {
        for (Entry<? extends K, ? extends V> entry : source.entrySet()) put(entry.getKey(), entry.getValue());
    }

    public V remove(Object key) {
        V value = get(key);
        Iterators.removeMatch(iterate(MapViews.KEYS), key);
        return value;
    }

    public void clear() {
        entrySet().clear();
    }

    public Set<K> keySet() {
        return new MapViews.Keys<>(this);
    }

    public Collection<V> values() {
        return new MapViews.Values<>(this);
    }

    public boolean equals(Object other) {
        return other == this || other instanceof Map<?, ?> that && that.entrySet().equals(entrySet());
    }

    public int hashCode() {
        return entrySet().hashCode();
    }

    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (Entry<K, V> entry : entrySet()) text.add(describe(entry.getKey()) + "=" + describe(entry.getValue()));
        return text.toString();
    }

    private String describe(Object part) {
        return part == this ? "(this Map)" : String.valueOf(part);
    }

    /** A copy of the fields, of the same class as this. The library's {@code clone} methods start from it. */
    final Object shallowCopy() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }

    /** An unchanging copy of {@code entry}, or null for null. */
    static <K, V> Entry<K, V> snapshot(Entry<K, V> entry) {
        return entry == null ? null : new SimpleImmutableEntry<K, V>(entry);
    }

    static boolean entryEquals(Entry<?, ?> entry, Object other) {
        return other instanceof Entry<?, ?> that && Objects.equals(entry.getKey(), that.getKey())
                && Objects.equals(entry.getValue(), that.getValue());
    }

    static int entryHash(Entry<?, ?> entry) {
        return Objects.hashCode(entry.getKey()) ^ Objects.hashCode(entry.getValue());
    }

    /** A key with a replaceable value. The nodes of the library's maps extend it. */
    public static class SimpleEntry<K, V> implements Entry<K, V>, Serializable {
        final K key;
        V value;

        public SimpleEntry(K key, V value) {
            this.key = key;
            this.value = value;
        }

        public SimpleEntry(Entry<? extends K, ? extends V> entry) {
            this(entry.getKey(), entry.getValue());
        }

        public K getKey() {
            return key;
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
            return key + "=" + value;
        }
    }

    /** A key with a fixed value. */
    public static class SimpleImmutableEntry<K, V> extends SimpleEntry<K, V> {
        public SimpleImmutableEntry(K key, V value) {
            super(key, value);
        }

        public SimpleImmutableEntry(Entry<? extends K, ? extends V> entry) {
            super(entry);
        }

        public V setValue(V value) {
            throw new UnsupportedOperationException();
        }
    }
}
