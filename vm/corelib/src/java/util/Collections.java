package java.util;

/** Algorithms on collections, and small or wrapped collections. */
public final class Collections {
    public static final List EMPTY_LIST = new Copies<Object>(0, null);
    public static final Set EMPTY_SET = new ListSet<Object>(EMPTY_LIST);
    public static final Map EMPTY_MAP = new SetMap<Object, Object>(EMPTY_SET);

    private Collections() {}

    public static <T extends Comparable<? super T>> void sort(List<T> list) {
        list.sort(null);
    }

    public static <T> void sort(List<T> list, Comparator<? super T> order) {
        list.sort(order);
    }

    public static <T> int binarySearch(List<? extends Comparable<? super T>> list, T key) {
        return binarySearch((List<T>) list, key, null);
    }

    public static <T> int binarySearch(List<? extends T> list, T key, Comparator<? super T> order) {
        return Arrays.bisect(
                0, list.size(), list.size(), index -> NaturalOrder.<T>compare(order, list.get(index), key));
    }

    public static <T extends Object & Comparable<? super T>> T min(Collection<? extends T> elements) {
        return Collections.<T>min(elements, null);
    }

    public static <T extends Object & Comparable<? super T>> T max(Collection<? extends T> elements) {
        return Collections.<T>max(elements, null);
    }

    public static <T> T min(Collection<? extends T> elements, Comparator<? super T> order) {
        return Collections.<T>extreme(elements, order, -1);
    }

    public static <T> T max(Collection<? extends T> elements, Comparator<? super T> order) {
        return Collections.<T>extreme(elements, order, 1);
    }

    /** The first of the elements that lie furthest in the direction of {@code sign}. */
    private static <T> T extreme(Collection<? extends T> elements, Comparator<? super T> order, int sign) {
        Iterator<? extends T> candidates = elements.iterator();
        T best = candidates.next();
        while (candidates.hasNext()) {
            T candidate = candidates.next();
            if (Integer.signum(NaturalOrder.compare(order, candidate, best)) == sign) best = candidate;
        }
        return best;
    }

    public static int frequency(Collection<?> elements, Object target) {
        int count = 0;
        for (Object element : elements) {
            if (Objects.equals(target, element)) count++;
        }
        return count;
    }

    public static boolean disjoint(Collection<?> left, Collection<?> right) {
        Collection<?> searched = left instanceof Set ? left : right;
        for (Object element : left instanceof Set ? right : left) {
            if (searched.contains(element)) return false;
        }
        return true;
    }

    public static int indexOfSubList(List<?> list, List<?> part) {
        for (int from = 0; from + part.size() <= list.size(); from++) {
            if (list.subList(from, from + part.size()).equals(part)) return from;
        }
        return -1;
    }

    public static <T> Comparator<T> reverseOrder() {
        return (Comparator<T>) NaturalOrder.DESCENDING;
    }

    public static <T> Comparator<T> reverseOrder(Comparator<T> order) {
        return order == null ? Collections.<T>reverseOrder() : order.reversed();
    }

    // Changing a list. Those that rearrange it work on a copy, so a linked list takes linear time.

    public static <T> boolean addAll(Collection<? super T> collection, T... elements) {
        boolean changed = false;
        for (T element : elements) changed |= collection.add(element);
        return changed;
    }

    public static void swap(List<?> list, int first, int second) {
        List<Object> elements = (List<Object>) list;
        elements.set(first, elements.set(second, elements.get(first)));
    }

    public static void reverse(List<?> list) {
        Object[] elements = list.toArray();
        for (int low = 0, high = elements.length - 1; low < high; low++, high--) swap(elements, low, high);
        rearrange(list, elements);
    }

    public static void shuffle(List<?> list) {
        shuffle(list, new Random());
    }

    public static void shuffle(List<?> list, Random random) {
        Object[] elements = list.toArray();
        for (int last = elements.length - 1; last > 0; last--) swap(elements, last, random.nextInt(last + 1));
        rearrange(list, elements);
    }

    public static void rotate(List<?> list, int distance) {
        Object[] elements = list.toArray();
        Object[] rotated = new Object[elements.length];
        for (int index = 0; index < elements.length; index++) {
            rotated[Math.floorMod((long) index + distance, elements.length)] = elements[index];
        }
        rearrange(list, rotated);
    }

    public static <T> void fill(List<? super T> list, T element) {
        overwrite(list, nCopies(list.size(), element).toArray());
    }

    public static <T> void copy(List<? super T> target, List<? extends T> source) {
        if (source.size() > target.size()) throw new IndexOutOfBoundsException("Source does not fit in dest");
        overwrite(target, source.toArray());
    }

    public static <T> boolean replaceAll(List<T> list, T old, T replacement) {
        boolean present = list.contains(old);
        if (present) list.replaceAll(element -> Objects.equals(old, element) ? replacement : element);
        return present;
    }

    private static void swap(Object[] elements, int first, int second) {
        Object element = elements[first];
        elements[first] = elements[second];
        elements[second] = element;
    }

    /** Leaves a list of one element alone, as it may well be immutable. */
    private static void rearrange(List<?> list, Object[] elements) {
        if (elements.length > 1) overwrite(list, elements);
    }

    static void overwrite(List<?> list, Object[] elements) {
        ListIterator<Object> cursor = ((List<Object>) list).listIterator();
        for (Object element : elements) {
            cursor.next();
            cursor.set(element);
        }
    }

    // Small collections that cannot change.

    public static <T> List<T> emptyList() {
        return (List<T>) EMPTY_LIST;
    }

    public static <T> Set<T> emptySet() {
        return (Set<T>) EMPTY_SET;
    }

    public static <K, V> Map<K, V> emptyMap() {
        return (Map<K, V>) EMPTY_MAP;
    }

    public static <T> Iterator<T> emptyIterator() {
        return Collections.<T>emptyList().iterator();
    }

    public static <T> List<T> singletonList(T element) {
        return new Copies<>(1, element);
    }

    public static <T> Set<T> singleton(T element) {
        return new ListSet<>(singletonList(element));
    }

    public static <K, V> Map<K, V> singletonMap(K key, V value) {
        Map.Entry<K, V> entry = new AbstractMap.SimpleImmutableEntry<>(key, value);
        return new SetMap<>(singleton(entry));
    }

    public static <T> List<T> nCopies(int count, T element) {
        if (count < 0) throw new IllegalArgumentException("List length = " + count);
        return new Copies<>(count, element);
    }

    // Views.

    public static <T> Collection<T> unmodifiableCollection(Collection<? extends T> collection) {
        return new ReadOnlyCollection<T>(collection);
    }

    public static <T> List<T> unmodifiableList(List<? extends T> list) {
        return list.getClass() == ReadOnlyList.class ? (List<T>) list : new ReadOnlyList<T>(list);
    }

    public static <T> Set<T> unmodifiableSet(Set<? extends T> set) {
        return new ReadOnlySet<T>(set);
    }

    public static <T> SortedSet<T> unmodifiableSortedSet(SortedSet<T> set) {
        return new ReadOnlySet.Sorted<>(set);
    }

    public static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V> map) {
        return new ReadOnlyMap<K, V>(map);
    }

    public static <K, V> SortedMap<K, V> unmodifiableSortedMap(SortedMap<K, ? extends V> map) {
        return new ReadOnlyMap.Sorted<K, V>(map);
    }

    public static <E> Set<E> newSetFromMap(Map<E, Boolean> map) {
        if (!map.isEmpty()) throw new IllegalArgumentException("Map is non-empty");
        return new MapSet<>(map);
    }

    public static <T> Enumeration<T> enumeration(Collection<T> collection) {
        Iterator<T> elements = collection.iterator();
        return new Enumeration<T>() {
            public boolean hasMoreElements() {
                return elements.hasNext();
            }

            public T nextElement() {
                return elements.next();
            }
        };
    }

    public static <T> ArrayList<T> list(Enumeration<T> elements) {
        ArrayList<T> list = new ArrayList<>();
        while (elements.hasMoreElements()) list.add(elements.nextElement());
        return list;
    }

    // With one thread, every collection is already synchronized.

    public static <T> Collection<T> synchronizedCollection(Collection<T> collection) {
        return collection;
    }

    public static <T> List<T> synchronizedList(List<T> list) {
        return list;
    }

    public static <T> Set<T> synchronizedSet(Set<T> set) {
        return set;
    }

    public static <K, V> Map<K, V> synchronizedMap(Map<K, V> map) {
        return map;
    }

    private static final class Copies<E> extends AbstractList<E> implements RandomAccess {
        private final int count;
        private final E element;

        Copies(int count, E element) {
            this.count = count;
            this.element = element;
        }

        public int size() {
            return count;
        }

        public E get(int index) {
            if (count == 0) throw new IndexOutOfBoundsException("Index: " + index);
            Checks.index(index, count);
            return element;
        }

        public void sort(Comparator<? super E> order) {}
    }

    private static final class ListSet<E> extends AbstractSet<E> {
        private final List<E> elements;

        ListSet(List<E> elements) {
            this.elements = elements;
        }

        public int size() {
            return elements.size();
        }

        public Iterator<E> iterator() {
            return elements.iterator();
        }
    }

    private static final class SetMap<K, V> extends AbstractMap<K, V> {
        private final Set<Entry<K, V>> entries;

        SetMap(Set<Entry<K, V>> entries) {
            this.entries = entries;
        }

        public Set<Entry<K, V>> entrySet() {
            return entries;
        }
    }

    private static final class MapSet<E> extends AbstractSet<E> {
        private final Map<E, Boolean> map;

        MapSet(Map<E, Boolean> map) {
            this.map = map;
        }

        public int size() {
            return map.size();
        }

        public boolean contains(Object element) {
            return map.containsKey(element);
        }

        public boolean add(E element) {
            return map.put(element, Boolean.TRUE) == null;
        }

        public boolean remove(Object element) {
            return map.remove(element) != null;
        }

        public void clear() {
            map.clear();
        }

        public Iterator<E> iterator() {
            return map.keySet().iterator();
        }
    }
}
