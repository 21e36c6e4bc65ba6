package java.util;

import java.io.Serializable;

/** A map from the constants of one enum, in their order. Its iterators never fail. */
public class EnumMap<K extends Enum<K>, V> extends NodeMap<K, V> implements Cloneable, Serializable {
    private final K[] constants;
    private final SimpleEntry<K, V>[] nodes;

    EnumMap(K[] constants) {
        this.constants = constants;
        nodes = new SimpleEntry[constants.length];
    }

    public EnumMap(Class<K> type) {
        this(type.getEnumConstants());
    }

    public EnumMap(Map<K, ? extends V> source) {
        this(constantsOf(source));
        putAll(source);
    }

    private static <K extends Enum<K>> K[] constantsOf(Map<K, ?> source) {
        if (source instanceof EnumMap) return ((EnumMap<K, ?>) source).constants;
        if (source.isEmpty()) throw new IllegalArgumentException("Specified map is empty");
        return source.keySet().iterator().next().getDeclaringClass().getEnumConstants();
    }

    final K[] constants() {
        return constants;
    }

    final SimpleEntry<K, V> entryOf(Object key) {
        return key instanceof Enum<?> constant && isKey(constant) ? nodes[constant.ordinal()] : null;
    }

    private boolean isKey(Enum<?> constant) {
        return constant.ordinal() < constants.length && constants[constant.ordinal()] == constant;
    }

    public V put(K key, V value) {
        if (!isKey(key)) throw new ClassCastException(key.getClass() + " is not the enum of this collection");
        SimpleEntry<K, V> node = nodes[key.ordinal()];
        if (node != null) return node.setValue(value);
        nodes[key.ordinal()] = new SimpleEntry<>(key, value);
        size++;
        return null;
    }

    final void removeVisited(SimpleEntry<?, ?> node) {
        int ordinal = ((Enum<?>) node.key).ordinal();
        if (nodes[ordinal] != null) {
            nodes[ordinal] = null;
            size--;
        }
    }

    public void clear() {
        Arrays.fill(nodes, null);
        size = 0;
    }

    public EnumMap<K, V> clone() {
        return new EnumMap<K, V>(this);
    }

    final <T> Iterator<T> iterate(int part) {
        return new SlotIterator<>(this, part, nodes);
    }
}
