package java.util;

/** Joins two views of the same elements, in opposite orders, into one sequenced collection. */
class SequencedView<E> extends AbstractCollection<E> implements SequencedCollection<E> {
    final Collection<E> forwards;
    final Collection<E> backwards;

    SequencedView(Collection<E> forwards, Collection<E> backwards) {
        this.forwards = forwards;
        this.backwards = backwards;
    }

    public Iterator<E> iterator() {
        return forwards.iterator();
    }

    public int size() {
        return forwards.size();
    }

    public boolean contains(Object element) {
        return forwards.contains(element);
    }

    public boolean remove(Object element) {
        return forwards.remove(element);
    }

    public SequencedCollection<E> reversed() {
        return new SequencedView<>(backwards, forwards);
    }

    static class OfSet<E> extends SequencedView<E> implements SequencedSet<E> {
        OfSet(Collection<E> forwards, Collection<E> backwards) {
            super(forwards, backwards);
        }

        public SequencedSet<E> reversed() {
            return new OfSet<>(backwards, forwards);
        }

        public boolean equals(Object other) {
            return forwards.equals(other);
        }

        public int hashCode() {
            return forwards.hashCode();
        }
    }
}
