package java.util;

/** The keys, values and entries of a map as live collections, all served by one iterator. */
final class MapViews {
    static final int KEYS = 0;
    static final int VALUES = 1;
    static final int ENTRIES = 2;

    private MapViews() {}

    static <T> T select(int part, Map.Entry<?, ?> entry) {
        return (T) (part == ENTRIES ? entry : part == KEYS ? entry.getKey() : entry.getValue());
    }

    private abstract static class MapSet<E> extends AbstractSet<E> {
        final AbstractMap<?, ?> map;

        MapSet(AbstractMap<?, ?> map) {
            this.map = map;
        }

        abstract Object keyOf(Object element);

        public int size() {
            return map.size();
        }

        public boolean isEmpty() {
            return map.isEmpty();
        }

        public void clear() {
            map.clear();
        }

        public boolean remove(Object element) {
            boolean present = contains(element);
            if (present) map.remove(keyOf(element));
            return present;
        }
    }

    static final class Keys<K> extends MapSet<K> {
        Keys(AbstractMap<K, ?> map) {
            super(map);
        }

        Object keyOf(Object key) {
            return key;
        }

        public Iterator<K> iterator() {
            return map.iterate(KEYS);
        }

        public boolean contains(Object key) {
            return map.containsKey(key);
        }
    }

    static final class Entries<K, V> extends MapSet<Map.Entry<K, V>> {
        Entries(AbstractMap<K, V> map) {
            super(map);
        }

        Object keyOf(Object entry) {
            return ((Map.Entry<?, ?>) entry).getKey();
        }

        public Iterator<Map.Entry<K, V>> iterator() {
            return map.iterate(ENTRIES);
        }

        public boolean contains(Object element) {
            if (!(element instanceof Map.Entry<?, ?> wanted)) return false;
            Map.Entry<?, ?> entry = map.entryOf(wanted.getKey());
            return entry != null && Objects.equals(entry.getValue(), wanted.getValue());
        }
    }

    static final class Values<V> extends AbstractCollection<V> {
        private final AbstractMap<?, V> map;

        Values(AbstractMap<?, V> map) {
            this.map = map;
        }

        public Iterator<V> iterator() {
            return map.iterate(VALUES);
        }

        public int size() {
            return map.size();
        }

        public void clear() {
            map.clear();
        }
    }
}
