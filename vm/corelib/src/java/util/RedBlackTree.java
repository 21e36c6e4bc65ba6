package java.util;

/**
 * The shape of a balanced search tree. Its users compare the keys and say where nodes go.
 *
 * <p>No red node has a red child, and every path from the root down to a null passes equally many
 * black nodes, so no path is more than twice as long as another. Each repair is written once for
 * both of its mirror images: {@code right} names a side, and {@code !right} the other.
 */
class RedBlackTree<K, V> {
    Node<K, V> root;

    /** The node at one end of the order, or null if the tree is empty. */
    final Node<K, V> end(boolean right) {
        return root == null ? null : root.outermost(right);
    }

    /** Hangs {@code node} on a free side of {@code parent}, which is null for the first node. */
    final void attach(Node<K, V> node, Node<K, V> parent, boolean right) {
        if (parent == null) {
            root = node;
            return;
        }
        parent.adopt(node, right);
        node.red = true;
        if (parent.red) separateReds(node);
    }

    private void separateReds(Node<K, V> node) {
        while (isRed(node.parent)) {
            Node<K, V> parent = node.parent;
            Node<K, V> grandparent = parent.parent;
            boolean right = parent == grandparent.right;
            Node<K, V> uncle = grandparent.child(!right);
            grandparent.red = true;
            if (!isRed(uncle)) {
                if (node == parent.child(!right)) {
                    lift(node);
                    parent = node;
                }
                parent.red = false;
                lift(parent);
                break;
            }
            parent.red = false;
            uncle.red = false;
            node = grandparent;
        }
        root.red = false;
    }

    /** Takes {@code node} out. Other nodes keep their entries, so iterators stay valid. */
    final void detach(Node<K, V> node) {
        // The node that gives up its place has at most one child: this one, or its successor.
        Node<K, V> leaving = node.left == null || node.right == null ? node : node.right.outermost(false);
        Node<K, V> child = leaving.left != null ? leaving.left : leaving.right;
        if (child != null) {
            child.red = false;
        } else if (!leaving.red) {
            makeUpForBlack(leaving);
        }
        replace(leaving, child);
        if (leaving != node) {
            leaving.red = node.red;
            leaving.adopt(node.left, false);
            leaving.adopt(node.right, true);
            replace(node, leaving);
        }
        node.parent = null;
        node.left = null;
        node.right = null;
    }

    /** Rebalances as if the paths through {@code node} had already lost one black node. */
    private void makeUpForBlack(Node<K, V> node) {
        while (node != root && !node.red) {
            Node<K, V> parent = node.parent;
            boolean right = node == parent.right;
            Node<K, V> sibling = parent.child(!right);
            if (sibling.red) {
                liftAndSwapColours(sibling);
                sibling = parent.child(!right);
            }
            if (isRed(sibling.left) || isRed(sibling.right)) {
                if (!isRed(sibling.child(!right))) {
                    sibling = sibling.child(right);
                    liftAndSwapColours(sibling);
                }
                sibling.child(!right).red = false;
                liftAndSwapColours(sibling);
                return;
            }
            sibling.red = true;
            node = parent;
        }
        node.red = false;
    }

    private void liftAndSwapColours(Node<K, V> node) {
        boolean red = node.red;
        node.red = node.parent.red;
        node.parent.red = red;
        lift(node);
    }

    /** Rotates {@code node} above its parent. */
    private void lift(Node<K, V> node) {
        Node<K, V> parent = node.parent;
        boolean right = node == parent.right;
        replace(parent, node);
        parent.adopt(node.child(!right), right);
        node.adopt(parent, !right);
    }

    private void replace(Node<K, V> old, Node<K, V> node) {
        Node<K, V> parent = old.parent;
        if (parent != null) {
            parent.adopt(node, old == parent.right);
            return;
        }
        root = node;
        if (node != null) node.parent = null;
    }

    private static boolean isRed(Node<?, ?> node) {
        return node != null && node.red;
    }

    static class Node<K, V> extends AbstractMap.SimpleEntry<K, V> {
        Node<K, V> parent;
        Node<K, V> left;
        Node<K, V> right;
        boolean red;

        Node(K key, V value) {
            super(key, value);
        }

        final Node<K, V> child(boolean onRight) {
            return onRight ? right : left;
        }

        final void adopt(Node<K, V> child, boolean onRight) {
            if (onRight) {
                right = child;
            } else {
                left = child;
            }
            if (child != null) child.parent = this;
        }

        final Node<K, V> outermost(boolean onRight) {
            Node<K, V> node = this;
            for (Node<K, V> next = child(onRight); next != null; next = next.child(onRight)) node = next;
            return node;
        }

        /** The next node in order towards one side, or null. */
        final Node<K, V> neighbour(boolean onRight) {
            if (child(onRight) != null) return child(onRight).outermost(!onRight);
            Node<K, V> node = this;
            while (node.parent != null && node == node.parent.child(onRight)) node = node.parent;
            return node.parent;
        }
    }
}
