// Short-lived objects: trees and immutable lists that die young beside one long-lived tree.
public class ShortLived {
    static final int ROUNDS = 6600;

    static class Tree {
        private final Tree left, right;

        Tree(Tree left, Tree right) {
            this.left = left;
            this.right = right;
        }

        static Tree ofDepth(int depth) {
            return depth == 0 ? new Tree(null, null) : new Tree(ofDepth(depth - 1), ofDepth(depth - 1));
        }

        int count() {
            return left == null ? 1 : 1 + left.count() + right.count();
        }
    }

    record Point(int x, int y) {
        Point moved(int dx, int dy) { return new Point(x + dx, y + dy); }
    }

    record Trail(Point head, Trail tail) {
        Trail step(int dx, int dy) { return new Trail(head.moved(dx, dy), this); }

        Trail reversed() {
            Trail result = null;
            for (Trail rest = this; rest != null; rest = rest.tail) result = new Trail(rest.head, result);
            return result;
        }
    }

    static int wander(int seed) {
        Trail trail = new Trail(new Point(0, 0), null);
        for (int i = 0; i < 1000; i++) trail = trail.step((seed + i) % 3 - 1, (seed ^ i) % 5 - 2);
        int area = 0;
        for (Trail rest = trail.reversed(); rest != null; rest = rest.tail()) area += rest.head().x() - rest.head().y();
        return area;
    }

    public static void main(String[] args) {
        Tree longLived = Tree.ofDepth(16);
        long nodes = 0, area = 0;
        for (int round = 0; round < ROUNDS; round++) {
            nodes += Tree.ofDepth(6 + round % 7).count();
            area += wander(round);
        }
        System.out.println(nodes + " nodes, area " + area + ", kept " + longLived.count());
    }
}
