// Coursework in data structures: a skip list and a ring buffer that plug into the language's loops.
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Random;

public class OwnCollections {
    static class SkipList<E extends Comparable<? super E>> implements Iterable<E> {
        private static final int LEVELS = 5;

        private class Node {
            final E value;
            final Node[] next;

            @SuppressWarnings("unchecked")
            Node(E value, int height) {
                this.value = value;
                next = (Node[]) new SkipList<?>.Node[height];
            }
        }

        private final Node head = new Node(null, LEVELS);
        private final Random coin = new Random(99);
        private int version;

        public void add(E value) {
            int height = 1;
            while (height < LEVELS && coin.nextBoolean()) height++;
            Node fresh = new Node(value, height), at = head;
            for (int level = LEVELS; level-- > 0; ) {
                while (at.next[level] != null && at.next[level].value.compareTo(value) < 0) at = at.next[level];
                if (level < height) {
                    fresh.next[level] = at.next[level];
                    at.next[level] = fresh;
                }
            }
            version++;
        }

        public Iterable<E> level(final int level) {
            class Walker implements Iterator<E> {
                private Node at = head;
                private final int expected = version;

                @Override
                public boolean hasNext() { return at.next[level] != null; }

                @Override
                public E next() {
                    if (expected != version) throw new ConcurrentModificationException("changed at " + at.value);
                    return (at = at.next[level]).value;
                }
            }
            return Walker::new;
        }

        @Override
        public Iterator<E> iterator() { return level(0).iterator(); }
    }

    static class Ring<T> implements Iterable<T>, Cloneable {
        private T[] items;
        private long written;

        @SuppressWarnings("unchecked")
        Ring(int capacity) { items = (T[]) new Object[capacity]; }

        void offer(T item) { items[(int) (written++ % items.length)] = item; }

        @Override
        public Iterator<T> iterator() {
            return new Iterator<T>() {
                long cursor = Math.max(0, written - items.length);

                public boolean hasNext() { return cursor < written; }
                public T next() { return items[(int) (cursor++ % items.length)]; }
            };
        }

        @Override
        @SuppressWarnings("unchecked")
        protected Ring<T> clone() {
            try {
                Ring<T> copy = (Ring<T>) super.clone();
                copy.items = items.clone();
                return copy;
            } catch (CloneNotSupportedException e) {
                throw new AssertionError(e);
            }
        }
    }

    static String show(Iterable<?> items) {
        List<String> parts = new ArrayList<>();
        items.iterator().forEachRemaining(item -> parts.add(Objects.toString(item)));
        return "<" + String.join(" ", parts) + ">";
    }

    public static void main(String[] args) {
        SkipList<Character> letters = new SkipList<>();
        for (char c : "thequickbrownfox".toCharArray()) letters.add(c);
        for (int level = SkipList.LEVELS - 1; level >= 0; level--) System.out.println(level + " " + show(letters.level(level)));

        Ring<Object> recent = new Ring<>(4);
        letters.forEach(recent::offer);
        Ring<Object> snapshot = recent.clone();
        recent.offer(3.0);
        recent.offer(null);
        System.out.println(show(snapshot) + " then " + show(recent));
        try {
            for (char c : letters) if (c == 'f') letters.add('g');
        } catch (ConcurrentModificationException e) {
            System.out.println(e);
        }
        try {
            recent.iterator().remove();
        } catch (UnsupportedOperationException e) {
            System.out.println(e);
        }
    }
}
