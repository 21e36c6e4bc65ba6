// Observable text with a bounded history of edits.
import java.util.*;
import java.util.function.*;

class UndoHistory {
    sealed interface Edit { record Insert(int at, String s) implements Edit {} record Delete(int at, int n) implements Edit {} enum Clear implements Edit { ALL } }
    static final class Property<T> {
        private T value;
        private final List<BiConsumer<? super T, ? super T>> listeners = new ArrayList<>();
        Property(T v) { value = v; }
        void set(T v) { T old = value; value = v; if (!Objects.deepEquals(old, v)) listeners.forEach(l -> l.accept(old, v)); }
        <R> Property<R> derive(Function<? super T, R> f) {
            Property<R> p = new Property<>(f.apply(value));
            listeners.add((o, n) -> p.set(f.apply(n)));
            return p;
        }
    }
    static class Ring<E> extends AbstractList<E> implements RandomAccess {
        private final E[] items;
        private int head, size;
        @SuppressWarnings("unchecked") Ring(int n) { items = (E[]) new Object[n]; }
        @Override public E get(int i) { return items[(head + Objects.checkIndex(i, size)) % items.length]; }
        @Override public int size() { return size; }
        @Override public boolean add(E e) {
            modCount++;
            items[(head + size) % items.length] = e;
            if (size < items.length) size++; else head = ++head % items.length;
            return true;
        }
        @Override public E removeLast() { E e = getLast(); size--; return e; }
    }
    final Property<String> text = new Property<>("");
    final Ring<String> history = new Ring<>(3);
    void apply(Edit e) {
        StringBuilder b = new StringBuilder(text.value);
        if (e instanceof Edit.Insert i) b.insert(i.at(), i.s());
        else if (e instanceof Edit.Delete d) b.delete(d.at(), d.at() + d.n());
        else if (e == Edit.Clear.ALL) b.setLength(0);
        history.add(text.value);
        text.set(b.toString());
    }
    void main() {
        text.derive(String::length).derive(n -> n > 5).listeners.add((o, n) -> System.out.println("long: " + o + " -> " + n));
        Consumer<Edit> log = System.out::println;
        Consumer<Edit> both = log.andThen(this::apply);
        for (Edit e : List.of(new Edit.Insert(0, "hello"), new Edit.Insert(5, " world"), new Edit.Delete(0, 3), Edit.Clear.ALL, new Edit.Insert(4, "x")))
            try { both.accept(e); } catch (IndexOutOfBoundsException x) { System.out.println(x); }
        System.out.println(history + " " + history.indexOf("hello") + " " + history.reversed() + history.hashCode());
        try { history.get(3); } catch (IndexOutOfBoundsException x) { System.out.println(x.getMessage()); }
        try { for (String s : history) history.add(s); } catch (ConcurrentModificationException x) { System.out.println(x); }
        try {
            while (true) { text.set(history.removeLast()); System.out.println("undo: " + text.value); }
        } catch (NoSuchElementException x) {
            System.out.println(Objects.requireNonNullElse(x.getMessage(), "nothing to undo"));
        }
        System.out.println(Edit.Insert.class.isRecord() + " " + Edit.Clear.class.isEnum() + " " + Edit.class.getTypeName());
    }
}
