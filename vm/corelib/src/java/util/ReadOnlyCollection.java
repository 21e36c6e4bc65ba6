package java.util;

import java.util.function.Predicate;

/** A view of a collection that refuses every change, even one that would change nothing. */
class ReadOnlyCollection<E> extends AbstractCollection<E> {
    final Collection<E> source;

    ReadOnlyCollection(Collection<? extends E> source) {
        this.source = (Collection<E>) Objects.requireNonNull(source);
    }

    static UnsupportedOperationException refusal() {
        return new UnsupportedOperationException();
    }

    public int size() {
        return source.size();
    }

    public boolean isEmpty() {
        return source.isEmpty();
    }

    public boolean contains(Object element) {
        return source.contains(element);
    }

    public Iterator<E> iterator() {
        return new Walk<>(source.iterator());
    }

    public boolean addAll(Collection<? extends E> elements) {
        throw refusal();
    }

    public boolean remove(Object element) {
        throw refusal();
    }

    public boolean removeIf(Predicate<? super E> filter) {
        throw refusal();
    }

    public void clear() {
        throw refusal();
    }

    static class Walk<E> implements Iterator<E> {
        private final Iterator<E> elements;

        Walk(Iterator<E> elements) {
            this.elements = elements;
        }

        public boolean hasNext() {
            return elements.hasNext();
        }

        public E next() {
            return elements.next();
        }

        public void remove() {
            throw refusal();
        }
    }
}
