// Builds and drops many trees while one stays alive: the classic workout for a generational heap.
// The argument is the depth, 18 by default. Watch it with `demi -Xmx64m -Xlog:gc BinaryTrees.java`.
// args: 8
public class BinaryTrees {
    static final int SHALLOWEST = 4;

    record Tree(int depth, Tree left, Tree right) {
        static Tree ofDepth(int depth) {
            return depth == 0 ? new Tree(0, null, null) : new Tree(depth, ofDepth(depth - 1), ofDepth(depth - 1));
        }

        int nodes() {
            return depth == 0 ? 1 : 1 + left.nodes() + right.nodes();
        }
    }

    public static void main(String[] args) {
        int deepest = args.length > 0 ? Integer.parseInt(args[0]) : 18;

        // The largest tree is old by the time it dies, so only a full collection frees it.
        int stretch = deepest + 1;
        System.out.println("stretch tree of depth " + stretch + ": " + Tree.ofDepth(stretch).nodes() + " nodes");

        Tree longLived = Tree.ofDepth(deepest);
        for (int depth = SHALLOWEST; depth <= deepest; depth += 2) {
            int trees = 1 << (deepest - depth + SHALLOWEST);
            long nodes = 0;
            for (int i = 0; i < trees; i++) nodes += Tree.ofDepth(depth).nodes();
            System.out.println(trees + " trees of depth " + depth + ": " + nodes + " nodes");
        }
        System.out.println("long-lived tree of depth " + deepest + ": " + longLived.nodes() + " nodes");
    }
}
