package java.util;

/** A hash set that iterates in order of insertion. */
public class LinkedHashSet<E> extends HashSet<E> implements SequencedSet<E> {
    public LinkedHashSet() {
        super(new LinkedHashMap<E, Object>());
    }

    public LinkedHashSet(int capacity) {
        super(new LinkedHashMap<E, Object>(capacity));
    }

    public LinkedHashSet(int capacity, float loadFactor) {
        super(new LinkedHashMap<E, Object>(capacity, loadFactor));
    }

    public LinkedHashSet(Collection<? extends E> source) {
        this();
        addAll(source);
    }

    public static <E> LinkedHashSet<E> newLinkedHashSet(int elements) {
        return new LinkedHashSet<>(HashMap.capacityFor(elements));
    }

    public void addFirst(E element) {
        sequence().putFirst(element, null);
    }

    public void addLast(E element) {
        sequence().putLast(element, null);
    }

    public SequencedSet<E> reversed() {
        return new Reversed<>(this);
    }

    private SequencedMap<E, Object> sequence() {
        return (LinkedHashMap<E, Object>) map;
    }

    private static final class Reversed<E> extends SequencedView.OfSet<E> {
        private final LinkedHashSet<E> set;

        Reversed(LinkedHashSet<E> set) {
            super(set.sequence().reversed().keySet(), set);
            this.set = set;
        }

        public boolean add(E element) {
            return set.add(element);
        }

        public void addFirst(E element) {
            set.addLast(element);
        }

        public void addLast(E element) {
            set.addFirst(element);
        }

        public SequencedSet<E> reversed() {
            return set;
        }
    }
}
