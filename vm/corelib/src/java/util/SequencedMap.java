package java.util;

/** A map with a first and a last entry. */
public interface SequencedMap<K, V> extends Map<K, V> {
    SequencedMap<K, V> reversed();

    default Entry<K, V> firstEntry() {
        return isEmpty() ? null : AbstractMap.snapshot(entrySet().iterator().next());
    }

    default Entry<K, V> lastEntry() {
        return reversed().firstEntry();
    }

    default Entry<K, V> pollFirstEntry() {
        return isEmpty() ? null : AbstractMap.snapshot(Iterators.removeNext(entrySet().iterator()));
    }

    default Entry<K, V> pollLastEntry() {
        return reversed().pollFirstEntry();
    }

    default V putFirst(K key, V value) {
        throw new UnsupportedOperationException();
    }

    default V putLast(K key, V value) {
        throw new UnsupportedOperationException();
    }

    default SequencedSet<K> sequencedKeySet() {
        return new SequencedView.OfSet<>(keySet(), reversed().keySet());
    }

    default SequencedCollection<V> sequencedValues() {
        return new SequencedView<>(values(), reversed().values());
    }

    default SequencedSet<Entry<K, V>> sequencedEntrySet() {
        return new SequencedView.OfSet<>(entrySet(), reversed().entrySet());
    }
}
