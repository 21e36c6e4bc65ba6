// A balanced tree that gets the rest of `Map` from `AbstractMap`.
import java.util.*;
import java.util.function.BiConsumer;

public class AvlMap<K extends Comparable<? super K>, V> extends AbstractMap<K, V> {
    private class Node extends AbstractMap.SimpleEntry<K, V> {
        Node left, right; int h = 1;
        Node(K k, V v) { super(k, v); }
    }
    private Node root;
    private int size;
    private int h(Node n) { return n == null ? 0 : n.h; }
    private Node fix(Node n) { n.h = 1 + Math.max(h(n.left), h(n.right)); return n; }
    private Node right(Node y) { Node x = y.left; y.left = x.right; x.right = fix(y); return fix(x); }
    private Node left(Node x) { Node y = x.right; x.right = y.left; y.left = fix(x); return fix(y); }
    private Node insert(Node n, K k, V v) {
        if (n == null) { size++; return new Node(k, v); }
        switch (Integer.signum(k.compareTo(n.getKey()))) {
            case -1 -> n.left = insert(n.left, k, v);
            case 1 -> n.right = insert(n.right, k, v);
            default -> n.setValue(v);
        }
        int b = h(n.left) - h(n.right);
        if (b > 1) { if (h(n.left.left) < h(n.left.right)) n.left = left(n.left); return right(n); }
        if (b < -1) { if (h(n.right.right) < h(n.right.left)) n.right = right(n.right); return left(n); }
        return fix(n);
    }
    @Override public V put(K k, V v) { V old = get(k); root = insert(root, k, v); return old; }
    @Override public Set<Entry<K, V>> entrySet() {
        return new AbstractSet<>() {
            public int size() { return size; }
            public Iterator<Entry<K, V>> iterator() {
                return new Iterator<>() {
                    final Deque<Node> stack = new ArrayDeque<>();
                    { push(root); }
                    private void push(Node n) { for (; n != null; n = n.left) stack.push(n); }
                    public boolean hasNext() { return !stack.isEmpty(); }
                    public Entry<K, V> next() { Node n = stack.pop(); push(n.right); return n; }
                };
            }
        };
    }
    void walk(Node n, int depth, BiConsumer<Integer, ? super K> f) {
        if (n == null) return;
        walk(n.right, depth + 1, f);
        f.accept(depth, n.getKey());
        walk(n.left, depth + 1, f);
    }
    public static void main(String[] args) {
        AvlMap<Character, Integer> t = new AvlMap<>();
        for (char c : "mississippi river".toCharArray()) t.merge(c, 1, Integer::sum);
        System.out.println(t + " " + t.keySet() + " " + t.values());
        t.walk(t.root, 0, (d, k) -> System.out.println("    ".repeat(d) + k));
        System.out.println(t.equals(new HashMap<>(t)) + " " + t.hashCode());
        AvlMap<Character, Integer>.Node top = t.root;
        System.out.println(top + " " + t.containsValue(5));
        List<Map.Entry<Character, Integer>> es = new ArrayList<>(t.entrySet());
        es.sort(Collections.reverseOrder(Map.Entry.comparingByValue()));
        System.out.println(es.subList(0, 3));
        try { t.remove('m'); } catch (UnsupportedOperationException e) { System.out.println(e.getMessage()); }
    }
}
