// Generic code with casts and boxing: a balanced search tree and a growable stack.
import java.util.Arrays;

public class Generics {
    static final int ROUNDS = 230;

    static class AvlMap<K extends Comparable<K>, V> {
        private static class Node<K, V> {
            final K key;
            V value;
            Node<K, V> left, right;
            int height = 1;

            Node(K key, V value) {
                this.key = key;
                this.value = value;
            }
        }

        private Node<K, V> root;

        V get(K key) {
            Node<K, V> node = root;
            while (node != null) {
                int order = key.compareTo(node.key);
                if (order == 0) return node.value;
                node = order < 0 ? node.left : node.right;
            }
            return null;
        }

        void put(K key, V value) { root = insert(root, key, value); }

        private Node<K, V> insert(Node<K, V> node, K key, V value) {
            if (node == null) return new Node<>(key, value);
            int order = key.compareTo(node.key);
            if (order < 0) node.left = insert(node.left, key, value);
            else if (order > 0) node.right = insert(node.right, key, value);
            else node.value = value;
            return balance(node);
        }

        private Node<K, V> balance(Node<K, V> node) {
            if (lean(node) > 1) {
                if (lean(node.left) < 0) node.left = rotateLeft(node.left);
                return rotateRight(node);
            }
            if (lean(node) < -1) {
                if (lean(node.right) > 0) node.right = rotateRight(node.right);
                return rotateLeft(node);
            }
            return measure(node);
        }

        private Node<K, V> rotateLeft(Node<K, V> node) {
            Node<K, V> top = node.right;
            node.right = top.left;
            top.left = measure(node);
            return measure(top);
        }

        private Node<K, V> rotateRight(Node<K, V> node) {
            Node<K, V> top = node.left;
            node.left = top.right;
            top.right = measure(node);
            return measure(top);
        }

        private Node<K, V> measure(Node<K, V> node) {
            node.height = 1 + Math.max(height(node.left), height(node.right));
            return node;
        }

        private int lean(Node<K, V> node) { return height(node.left) - height(node.right); }
        private int height(Node<K, V> node) { return node == null ? 0 : node.height; }
    }

    static class Pile<T> {
        private Object[] items = new Object[4];
        private int size;

        boolean isEmpty() { return size == 0; }

        void push(T item) {
            if (size == items.length) items = Arrays.copyOf(items, size * 2);
            items[size++] = item;
        }

        @SuppressWarnings("unchecked")
        T pop() { return (T) items[--size]; }
    }

    record Pair<A, B>(A first, B second) {}

    public static void main(String[] args) {
        double total = 0;
        for (int round = 0; round < ROUNDS; round++) {
            AvlMap<Integer, Long> sums = new AvlMap<>();
            Pile<Pair<Integer, Number>> history = new Pile<>();
            for (int i = 0; i < 3000; i++) {
                Integer key = (i * 7919 + round) % 1021;
                Long before = sums.get(key);
                sums.put(key, before == null ? i : before + i);
                history.push(new Pair<>(key, i % 2 == 0 ? (Number) i : (Number) (i / 2.0)));
            }
            while (!history.isEmpty()) {
                Pair<Integer, Number> pair = history.pop();
                total += pair.second() instanceof Integer whole ? whole + sums.get(pair.first()) : pair.second().doubleValue();
            }
        }
        System.out.println("total " + total);
    }
}
