package java.util;

import java.io.Serializable;

/** A sorted set made of the keys of a {@link TreeMap}, or of a range of one. */
public class TreeSet<E> extends AbstractSet<E> implements NavigableSet<E>, Cloneable, Serializable {
    private AbstractTreeMap<E, Object> map;
    /** False for the key set of a user's map, which would have no value to give a new key. */
    private final boolean mayAdd;

    TreeSet(NavigableMap<E, ?> map, boolean mayAdd) {
        this.map = (AbstractTreeMap<E, Object>) map;
        this.mayAdd = mayAdd;
    }

    public TreeSet() {
        this(new TreeMap<E, Object>(), true);
    }

    public TreeSet(Comparator<? super E> order) {
        this(new TreeMap<E, Object>(order), true);
    }

    public TreeSet(Collection<? extends E> source) {
        this();
        addAll(source);
    }

    public TreeSet(SortedSet<E> source) {
        this(source.comparator());
        addAll(source);
    }

    public Comparator<? super E> comparator() {
        return map.comparator();
    }

    public int size() {
        return map.size();
    }

    public boolean isEmpty() {
        return map.isEmpty();
    }

    public boolean contains(Object element) {
        return map.entryOf(element) != null;
    }

    public boolean add(E element) {
        if (!mayAdd) throw new UnsupportedOperationException();
        return map.put(element, Boolean.TRUE) == null;
    }

    public boolean remove(Object element) {
        Map.Entry<E, Object> node = map.entryOf(element);
        if (node != null) map.removeVisited((RedBlackTree.Node<E, Object>) node);
        return node != null;
    }

    public void clear() {
        map.clear();
    }

    public E first() {
        return map.firstKey();
    }

    public E last() {
        return map.lastKey();
    }

    public E lower(E element) {
        return map.lowerKey(element);
    }

    public E floor(E element) {
        return map.floorKey(element);
    }

    public E ceiling(E element) {
        return map.ceilingKey(element);
    }

    public E higher(E element) {
        return map.higherKey(element);
    }

    public E pollFirst() {
        return AbstractTreeMap.keyOf(map.poll(false));
    }

    public E pollLast() {
        return AbstractTreeMap.keyOf(map.poll(true));
    }

    public Iterator<E> iterator() {
        return map.iterate(MapViews.KEYS);
    }

    public Iterator<E> descendingIterator() {
        return descendingSet().iterator();
    }

    public NavigableSet<E> descendingSet() {
        return view(map.descendingMap());
    }

    public NavigableSet<E> subSet(E from, boolean fromInclusive, E to, boolean toInclusive) {
        return view(map.subMap(from, fromInclusive, to, toInclusive));
    }

    public NavigableSet<E> headSet(E to, boolean inclusive) {
        return view(map.headMap(to, inclusive));
    }

    public NavigableSet<E> tailSet(E from, boolean inclusive) {
        return view(map.tailMap(from, inclusive));
    }

    public SortedSet<E> subSet(E from, E to) {
        return subSet(from, true, to, false);
    }

    public SortedSet<E> headSet(E to) {
        return headSet(to, false);
    }

    public SortedSet<E> tailSet(E from) {
        return tailSet(from, true);
    }

    public Object clone() {
        TreeSet<E> copy = (TreeSet<E>) shallowCopy();
        copy.map = new TreeMap<E, Object>(map);
        return copy;
    }

    private NavigableSet<E> view(NavigableMap<E, Object> range) {
        return new TreeSet<E>(range, mayAdd);
    }
}
