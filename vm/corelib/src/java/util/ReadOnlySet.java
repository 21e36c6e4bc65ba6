package java.util;

/** A view of a set that refuses every change. */
class ReadOnlySet<E> extends ReadOnlyCollection<E> implements Set<E> {
    ReadOnlySet(Set<? extends E> set) {
        super(set);
    }

    public boolean equals(Object other) {
        return source.equals(other);
    }

    public int hashCode() {
        return source.hashCode();
    }

    /** What {@code Set.of} returns. It may not even be asked about null. */
    static final class NullFree<E> extends ReadOnlySet<E> {
        NullFree(Set<E> set) {
            super(set);
        }

        public boolean contains(Object element) {
            return source.contains(Objects.requireNonNull(element));
        }
    }

    static final class Sorted<E> extends ReadOnlySet<E> implements SortedSet<E> {
        private final SortedSet<E> set;

        Sorted(SortedSet<E> set) {
            super(set);
            this.set = set;
        }

        public Comparator<? super E> comparator() {
            return set.comparator();
        }

        public E first() {
            return set.first();
        }

        public E last() {
            return set.last();
        }

        public SortedSet<E> subSet(E from, E to) {
            return new Sorted<>(set.subSet(from, to));
        }

        public SortedSet<E> headSet(E to) {
            return new Sorted<>(set.headSet(to));
        }

        public SortedSet<E> tailSet(E from) {
            return new Sorted<>(set.tailSet(from));
        }

        public SortedSet<E> reversed() {
            return new Sorted<>(set.reversed());
        }
    }
}
