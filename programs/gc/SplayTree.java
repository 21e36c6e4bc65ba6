// flags: -Xms8m -Xmx8m -Xmn1m
// A splay tree rewrites its pointers on every access, so the write barrier never rests. Keys come
// and go through a sliding window; the tree is checked against the window's sorted keys.
import java.util.Arrays;

public class SplayTree {
    static final int WINDOW = 4000;

    static class Node {
        final int key;
        final String label;
        final int[] ballast = new int[48];
        Node left, right;

        Node(int key) {
            this.key = key;
            label = "key " + key;
        }
    }

    private final Node scaffold = new Node(0);
    private Node root;

    void insert(int key) {
        Node node = new Node(key);
        if (root != null) {
            Node nearest = splay(root, key);
            if (key < nearest.key) {
                node.left = nearest.left;
                node.right = nearest;
                nearest.left = null;
            } else {
                node.right = nearest.right;
                node.left = nearest;
                nearest.right = null;
            }
        }
        root = node;
    }

    void remove(int key) {
        Node found = splay(root, key);
        if (found.key != key) throw new AssertionError("key " + key + " is lost");
        if (found.left == null) {
            root = found.right;
        } else {
            root = splay(found.left, key);
            root.right = found.right;
        }
    }

    /** Rotates the node nearest to the key to the top of a tree, and returns it. */
    private Node splay(Node top, int key) {
        Node smaller = scaffold, larger = scaffold;
        scaffold.left = scaffold.right = null;
        while (key != top.key) {
            if (key < top.key) {
                if (top.left != null && key < top.left.key) top = rotateRight(top);
                if (top.left == null) break;
                larger = larger.left = top;
                top = top.left;
            } else {
                if (top.right != null && key > top.right.key) top = rotateLeft(top);
                if (top.right == null) break;
                smaller = smaller.right = top;
                top = top.right;
            }
        }
        smaller.right = top.left;
        larger.left = top.right;
        top.left = scaffold.right;
        top.right = scaffold.left;
        return top;
    }

    private static Node rotateRight(Node node) {
        Node child = node.left;
        node.left = child.right;
        child.right = node;
        return child;
    }

    private static Node rotateLeft(Node node) {
        Node child = node.right;
        node.right = child.left;
        child.left = node;
        return child;
    }

    /** Checks a subtree against the sorted keys from `next` on, and returns the first index after it. */
    static int check(Node node, int[] keys, int next) {
        if (node == null) return next;
        int index = check(node.left, keys, next);
        if (node.key != keys[index] || !node.label.equals("key " + node.key)) throw new AssertionError("key " + keys[index] + " is damaged");
        return check(node.right, keys, index + 1);
    }

    public static void main(String[] args) {
        SplayTree tree = new SplayTree();
        int[] window = new int[WINDOW];
        int key = 1;
        for (int step = 0; step < 40_000; step++) {
            key = key * 1664525 + 1013904223; // Visits every int once, so keys never repeat.
            if (step >= WINDOW) tree.remove(window[step % WINDOW]);
            tree.insert(window[step % WINDOW] = key);
            if (step % 10_000 == 9999) {
                int[] keys = window.clone();
                Arrays.sort(keys);
                System.out.println(check(tree.root, keys, 0) + " keys in order, from " + keys[0] + " to " + keys[WINDOW - 1]);
            }
        }
    }
}
