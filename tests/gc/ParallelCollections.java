// flags: -Xms64m -Xmx64m -XX:+UseParallelGC -XX:ParallelGCThreads=4
// stress: --gc-seed 1 --gc-every 100000 --verify-heap
// expected: Demi's output, not HotSpot's
// Trees that share subtrees, so that threads race to copy and to mark the same nodes.
public class ParallelCollections {
    record Tree(Tree left, Tree right, Tree shared) {
        static Tree of(int depth, Tree shared) {
            if (depth == 0) return null;
            Tree left = of(depth - 1, shared == null ? null : shared.left);
            return new Tree(left, of(depth - 1, shared == null ? null : shared.right), shared);
        }
    }

    static int matches(Tree tree, Tree other) {
        if (tree == null || tree.shared != other) return 0;
        return 1 + matches(tree.left, other.left) + matches(tree.right, other.right);
    }

    public static void main(String[] args) {
        long sum = 0;
        for (int round = 0; round < 12; round++) {
            Tree first = Tree.of(17, null);
            Tree second = Tree.of(17, first);
            if (round % 4 == 3) System.gc();
            sum += matches(second, first);
        }
        System.out.println(sum / 12); // expect: 131071
    }
}
