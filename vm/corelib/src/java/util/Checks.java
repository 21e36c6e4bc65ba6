package java.util;

/** The argument and state checks that collections share, with the JDK's messages. */
final class Checks {
    private Checks() {}

    /** Checks that an iteration which began at {@code expected} changes has seen them all. */
    static void unchanged(int modCount, int expected) {
        if (modCount != expected) throw new ConcurrentModificationException();
    }

    /** Checks that an iterator has a current element to remove or replace. */
    static void hasCurrent(boolean hasCurrent) {
        if (!hasCurrent) throw new IllegalStateException();
    }

    static <T> T exists(T element) {
        if (element == null) throw new NoSuchElementException();
        return element;
    }

    static int firstIndex(int size) {
        if (size == 0) throw new NoSuchElementException();
        return 0;
    }

    static int lastIndex(int size) {
        return firstIndex(size) + size - 1;
    }

    static void index(int index, int size) {
        if (index < 0 || index >= size) throw badIndex(index, size);
    }

    /** Checks a place to insert at, which may be just past the last element. */
    static void position(int index, int size) {
        if (index < 0 || index > size) throw badIndex(index, size);
    }

    private static IndexOutOfBoundsException badIndex(int index, int size) {
        return new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
    }

    static void listRange(int from, int to, int size) {
        if (from < 0) throw new IndexOutOfBoundsException("fromIndex = " + from);
        if (to > size) throw new IndexOutOfBoundsException("toIndex = " + to);
        ascending(from, to);
    }

    static void arrayRange(int from, int to, int length) {
        ascending(from, to);
        if (from < 0) throw new ArrayIndexOutOfBoundsException(from);
        if (to > length) throw new ArrayIndexOutOfBoundsException(to);
    }

    private static void ascending(int from, int to) {
        if (from > to) throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
    }

    static int capacity(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        return capacity;
    }
}
