// A generic method or class that uses itself keeps its own type parameters apart from the new ones.
import java.util.*;
import java.util.function.*;

public class GenericsInTheirOwnBodies<T extends Comparable<T>> {
    record Box<T>(T value) {
        <R> Box<R> map(Function<T, R> f) { return new Box<>(f.apply(value)); }

        <R> String describe(Function<T, R> f, Function<R, String> show, int depth) {
            Box<R> next = map(f);
            return depth == 0 ? show.apply(next.value) : next.describe(show, text -> text + text.length(), depth - 1);
        }

        <R> Box<T> restore(Box<R> other) { return other.<T>map(ignored -> value); }
    }

    class Node {
        final T key;
        Node(T key) { this.key = key; }
        T key() { return key; }
    }

    class Tagged<U> {
        final U tag;
        Tagged(U tag) { this.tag = tag; }
        Tagged<List<U>> wrap() { return new Tagged<>(List.of(tag)); }
    }

    T largest(List<T> keys) {
        Function<T, Node> make = Node::new;
        List<Node> nodes = new ArrayList<>();
        keys.forEach(key -> nodes.add(make.apply(key)));
        nodes.sort(Comparator.comparing(Node::key).reversed());
        return new Tagged<>(new Box<>(nodes.get(0).key).map(Node::new).value()).wrap().tag.get(0).key;
    }

    public static void main(String[] args) {
        System.out.println(new Box<>(20).describe(n -> n * 2.5, Object::toString, 2));
        System.out.println(new Box<>("kept").restore(new Box<>(1)).value().length());
        System.out.println(new GenericsInTheirOwnBodies<String>().largest(List.of("b", "c", "a")));
    }
}
