package java.util;

import java.io.Serializable;

/**
 * A map that tells keys apart by {@code ==}.
 *
 * <p>Each node lies at the slot that its key hashes to, or in the first free one after it. A
 * removed node leaves a marker so that searches go on past it, until the table is next rebuilt.
 */
public class IdentityHashMap<K, V> extends NodeMap<K, V> implements Cloneable, Serializable {
    private static final int MIN_CAPACITY = 16;

    private SimpleEntry<K, V>[] slots = new SimpleEntry[MIN_CAPACITY];
    /** Slots that hold a node or a marker: never more than half. */
    private int occupied;

    public IdentityHashMap() {}

    public IdentityHashMap(int expectedSize) {
        if (expectedSize < 0) throw new IllegalArgumentException("expectedMaxSize is negative: " + expectedSize);
    }

    public IdentityHashMap(Map<? extends K, ? extends V> source) {
        putAll(source);
    }

    final SimpleEntry<K, V> entryOf(Object key) {
        return slots[slotOf(key)];
    }

    /** The slot of {@code key}, or the free one where it would go. */
    private int slotOf(Object key) {
        SimpleEntry<K, V>[] slots = this.slots;
        int mask = slots.length - 1;
        int slot = System.identityHashCode(key) & mask;
        while (slots[slot] != null && slots[slot].key != key) slot = slot + 1 & mask;
        return slot;
    }

    public boolean containsValue(Object value) {
        for (V present : values()) {
            if (present == value) return true;
        }
        return false;
    }

    public V put(K key, V value) {
        int slot = slotOf(key);
        if (slots[slot] != null) return slots[slot].setValue(value);
        if (occupied == slots.length / 2) {
            rebuild();
            slot = slotOf(key);
        }
        slots[slot] = new SimpleEntry<>(key, value);
        occupied++;
        size++;
        modCount++;
        return null;
    }

    private void rebuild() {
        SimpleEntry<K, V>[] old = slots;
        slots = new SimpleEntry[HashMap.powerOfTwoAtLeast(Math.max(MIN_CAPACITY, 3 * size))];
        for (SimpleEntry<K, V> node : old) {
            if (SlotIterator.isNode(node)) slots[slotOf(node.key)] = node;
        }
        occupied = size;
    }

    final void removeVisited(SimpleEntry<?, ?> node) {
        slots[slotOf(node.key)] = (SimpleEntry<K, V>) SlotIterator.REMOVED;
        size--;
        modCount++;
    }

    public void clear() {
        Arrays.fill(slots, null);
        occupied = 0;
        size = 0;
        modCount++;
    }

    public Object clone() {
        return new IdentityHashMap<K, V>(this);
    }

    final <T> Iterator<T> iterate(int part) {
        return new SlotIterator<>(this, part, slots);
    }
}
