// Type arguments flow through fields, methods, nesting and superclasses.
import java.util.List;

public class GenericClasses {
    static class Pair<A, B> {
        A first;
        B second;

        Pair(A first, B second) {
            this.first = first;
            this.second = second;
        }

        Pair<B, A> swap() { return new Pair<>(second, first); }

        class View {
            A first() { return first; }
        }
    }

    static class Counted<T> extends Pair<T, Integer> {
        Counted(T item) { super(item, 0); }
    }

    public static void main(String[] args) {
        Pair<String, Pair<Integer, List<String>>> nested = new Pair<>("key", new Pair<>(4, List.of("deep")));
        System.out.println(nested.second.second.get(0).length() + nested.second.first + nested.swap().second.length());
        // expect: 11
        Counted<Character> counted = new Counted<>('c');
        counted.second++;
        counted.second += 5;
        System.out.println(counted.second * 2 + " " + counted.new View().first().compareTo('a')); // expect: 12 2
    }
}
