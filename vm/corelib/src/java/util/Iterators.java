package java.util;

import java.util.function.Function;

/** Small operations on iterators that several collections are built from. */
final class Iterators {
    private Iterators() {}

    static <E> E removeNext(Iterator<E> elements) {
        E element = elements.next();
        elements.remove();
        return element;
    }

    /** Advances just past the first element equal to {@code target}, if there is one. */
    static boolean seek(Iterator<?> elements, Object target) {
        while (elements.hasNext()) if (Objects.equals(target, elements.next())) return true;
        return false;
    }

    static boolean removeMatch(Iterator<?> elements, Object target) {
        boolean found = seek(elements, target);
        if (found) elements.remove();
        return found;
    }

    /** Yields {@code function} of each element, and passes removals on. */
    static <E, T> Iterator<T> map(Iterator<E> elements, Function<E, T> function) {
        return new Iterator<T>() {
            public boolean hasNext() {
                return elements.hasNext();
            }

            public T next() {
                return function.apply(elements.next());
            }

            public void remove() {
                elements.remove();
            }
        };
    }
}
