package java.util;

import java.io.Serializable;

/** A set made of the keys of a {@link HashMap}. */
public class HashSet<E> extends AbstractSet<E> implements Cloneable, Serializable {
    /** A copy has room for at least as many elements as a new set. */
    private static final int MIN_ROOM_IN_COPY = 12;

    HashMap<E, Object> map;

    HashSet(HashMap<E, Object> map) {
        this.map = map;
    }

    public HashSet() {
        map = new HashMap<>();
    }

    public HashSet(int capacity) {
        map = new HashMap<>(capacity);
    }

    public HashSet(int capacity, float loadFactor) {
        map = new HashMap<>(capacity, loadFactor);
    }

    public HashSet(Collection<? extends E> source) {
        this(HashMap.capacityFor(Math.max(source.size(), MIN_ROOM_IN_COPY)));
        addAll(source);
    }

    public static <E> HashSet<E> newHashSet(int elements) {
        return new HashSet<>(HashMap.capacityFor(elements));
    }

    public int size() {
        return map.size;
    }

    public boolean isEmpty() {
        return map.size == 0;
    }

    public boolean contains(Object element) {
        return map.entryOf(element) != null;
    }

    public boolean add(E element) {
        return map.addIfAbsent(element, null) == null;
    }

    public boolean remove(Object element) {
        HashMap.Node<E, Object> node = map.entryOf(element);
        if (node != null) map.unlink(node, true);
        return node != null;
    }

    public void clear() {
        map.clear();
    }

    public Iterator<E> iterator() {
        return map.iterate(MapViews.KEYS);
    }

    public Object clone() {
        HashSet<E> copy = (HashSet<E>) shallowCopy();
        copy.map = (HashMap<E, Object>) map.clone();
        return copy;
    }
}
