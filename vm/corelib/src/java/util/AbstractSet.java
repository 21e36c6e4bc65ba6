package java.util;

/** A whole set from just {@code iterator} and {@code size}. */
public abstract class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {
    protected AbstractSet() {}

    /** Walks whichever collection is smaller. */
    public boolean removeAll(Collection<?> elements) {
        if (size() <= elements.size()) return super.removeAll(elements);
        boolean changed = false;
        for (Object element : elements) changed |= remove(element);
        return changed;
    }

    public boolean equals(Object other) {
        try {
            return other == this || other instanceof Set<?> that && size() == that.size() && containsAll(that);
        } catch (ClassCastException | NullPointerException elementThatThisSetCannotHold) {
            return false;
        }
    }

    public int hashCode() {
        int hash = 0;
        for (E element : this) hash += Objects.hashCode(element);
        return hash;
    }
}
