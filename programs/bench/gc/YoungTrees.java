// Trees that die young, beside one that lives for the whole run.
// megabytes: 64 young, 256 old
public class YoungTrees {
    record Tree(Tree left, Tree right) {
        static Tree of(int depth) {
            return depth == 0 ? new Tree(null, null) : new Tree(of(depth - 1), of(depth - 1));
        }

        int size() {
            return left == null ? 1 : 1 + left.size() + right.size();
        }
    }

    public static void main(String[] args) {
        int scale = args.length > 0 ? Integer.parseInt(args[0]) : 1;
        Tree[] forest = new Tree[scale];
        for (int i = 0; i < scale; i++) forest[i] = Tree.of(20);

        long nodes = 0;
        for (int round = 0; round < 400; round++) nodes += Tree.of(14 + round % 5).size();
        for (Tree tree : forest) nodes += tree.size();
        System.out.println(nodes);
    }
}
