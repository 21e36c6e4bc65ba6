package java.util;

/** A collection without duplicates. */
public interface Set<E> extends Collection<E> {
    static <E> Set<E> of(E... elements) {
        Set<E> set = new LinkedHashSet<>();
        for (E element : elements) {
            if (!set.add(Objects.requireNonNull(element))) {
                throw new IllegalArgumentException("duplicate element: " + element);
            }
        }
        return new ReadOnlySet.NullFree<>(set);
    }

    static <E> Set<E> copyOf(Collection<? extends E> elements) {
        if (elements instanceof ReadOnlySet.NullFree) return (Set<E>) elements;
        return of((E[]) new LinkedHashSet<E>(elements).toArray());
    }
}
