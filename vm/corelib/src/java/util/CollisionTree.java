package java.util;

/**
 * A search tree over one long chain of a {@link HashMap}, so that colliding keys cost logarithmic
 * time. It is ordered by hash and then, where keys allow it, by {@code compareTo}.
 *
 * <p>The tree also arranges the chain, the way that shows in the JDK's iteration order: the root
 * comes first, and a new node follows its parent.
 */
final class CollisionTree<K, V> extends RedBlackTree<K, HashMap.Node<K, V>> {
    private Member<K, V> first;

    CollisionTree(HashMap.Node<K, V> chain) {
        Member<K, V> last = null;
        for (HashMap.Node<K, V> node = chain; node != null; node = node.next) {
            Member<K, V> member = new Member<>(node);
            insert(member);
            connect(last, member);
            last = member;
        }
        bringRootToFront();
    }

    /** The head of the chain. */
    HashMap.Node<K, V> chain() {
        return first == null ? null : first.value;
    }

    HashMap.Node<K, V> find(Object key, int hash) {
        Node<K, HashMap.Node<K, V>> member = search(root, key, hash);
        return member == null ? null : member.value;
    }

    /** Adds a node with a new key, and returns the head of the chain. */
    HashMap.Node<K, V> add(HashMap.Node<K, V> node) {
        Member<K, V> member = new Member<>(node);
        Member<K, V> parent = insert(member);
        connect(member, parent.next);
        connect(parent, member);
        bringRootToFront();
        return chain();
    }

    /** Removes a node, and tells whether the chain is still worth a tree. */
    boolean remove(HashMap.Node<K, V> node, boolean mayReorder) {
        Member<K, V> member = memberOf(node);
        connect(member.previous, member.next);
        boolean shallow = root.right == null || root.left == null || root.left.left == null;
        if (first == null || mayReorder && shallow) return false;
        detach(member);
        if (mayReorder) bringRootToFront();
        return true;
    }

    private Member<K, V> memberOf(HashMap.Node<K, V> node) {
        Member<K, V> member = (Member<K, V>) search(root, node.key, node.hash);
        if (member == null || member.value != node) {
            // The key has changed since it was added, so only an iterator can have reached it.
            member = first;
            while (member.value != node) member = member.next;
        }
        return member;
    }

    private Node<K, HashMap.Node<K, V>> search(Node<K, HashMap.Node<K, V>> member, Object key, int hash) {
        while (member != null) {
            int side = Integer.compare(hash, member.value.hash);
            if (side == 0) {
                if (Objects.equals(key, member.key)) return member;
                side = compareKeys(key, member.key);
            }
            if (side == 0) {
                Node<K, HashMap.Node<K, V>> found = search(member.right, key, hash);
                if (found != null) return found;
            }
            member = side > 0 ? member.right : member.left;
        }
        return null;
    }

    /** Puts {@code member} in the tree, and returns the parent that it was attached to. */
    private Member<K, V> insert(Member<K, V> member) {
        Node<K, HashMap.Node<K, V>> parent = null;
        int side = 0;
        for (var next = root; next != null; next = side > 0 ? next.right : next.left) {
            parent = next;
            side = Integer.compare(member.value.hash, parent.value.hash);
            if (side == 0) side = compareKeys(member.key, parent.key);
            if (side == 0) {
                // Keeping each class together keeps compareTo a true guide within it.
                side = className(member.key).compareTo(className(parent.key));
            }
        }
        attach(member, parent, side > 0);
        return (Member<K, V>) parent;
    }

    /** Orders two keys of one comparable class. For any others it gives 0. */
    private static int compareKeys(Object key, Object other) {
        if (!(key instanceof Comparable) || other == null || key.getClass() != other.getClass()) return 0;
        try {
            return ((Comparable<Object>) key).compareTo(other);
        } catch (ClassCastException comparableToSomethingElse) {
            return 0;
        }
    }

    private static String className(Object key) {
        return key == null ? "" : key.getClass().getName();
    }

    private void bringRootToFront() {
        Member<K, V> top = (Member<K, V>) root;
        if (top != first) {
            connect(top.previous, top.next);
            connect(top, first);
            connect(null, top);
        }
    }

    /** Makes two members neighbours, here and in the chain. Null stands for either end. */
    private void connect(Member<K, V> previous, Member<K, V> next) {
        if (previous == null) {
            first = next;
        } else {
            previous.next = next;
            previous.value.next = next == null ? null : next.value;
        }
        if (next != null) next.previous = previous;
    }

    /** Stands in the tree for the map's node, which is its value. */
    private static final class Member<K, V> extends Node<K, HashMap.Node<K, V>> {
        Member<K, V> previous;
        Member<K, V> next;

        Member(HashMap.Node<K, V> node) {
            super(node.key, node);
        }
    }
}
