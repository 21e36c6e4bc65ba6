// flags: -Xms16m -Xmx16m -Xmn1m
// Rewires a graph at random, so that old objects keep pointing at young ones and whole islands die.
// A shadow made only of numbers, which no collection can disturb, says what the graph must look like.
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Random;

public class GraphMutation {
    static final int STEPS = 60_000;
    static final int EDGES = 3;

    static class Node {
        final int id;
        final Node[] edges = new Node[EDGES];
        final int[] payload;
        int lastAudit = -1;

        Node(int id) {
            this.id = id;
            payload = new int[1 + id % 40];
            Arrays.fill(payload, id);
        }
    }

    final Random random = new Random(1);
    final Node[] roots = new Node[256];
    /** The id at the end of each edge of each node. Zero stands for null. */
    final int[] shadow = new int[(1 + roots.length + STEPS) * EDGES];
    int created;

    GraphMutation() {
        for (int i = 0; i < roots.length; i++) roots[i] = new Node(++created);
    }

    Node wander() {
        Node node = roots[random.nextInt(roots.length)];
        for (int hops = random.nextInt(6); hops > 0; hops--) {
            Node next = node.edges[random.nextInt(EDGES)];
            if (next != null) node = next;
        }
        return node;
    }

    void link(Node from, Node to) {
        int edge = random.nextInt(EDGES);
        from.edges[edge] = to;
        shadow[from.id * EDGES + edge] = idOf(to);
    }

    void mutate() {
        switch (random.nextInt(10)) {
            case 0 -> link(wander(), null);
            case 1, 2 -> link(wander(), wander());
            case 3 -> {
                Node root = new Node(++created);
                link(root, wander());
                roots[random.nextInt(roots.length)] = root;
            }
            default -> link(wander(), new Node(++created));
        }
    }

    /** Compares every reachable node with its shadow, and returns how many there are. */
    int audit(int step) {
        Deque<Node> waiting = new ArrayDeque<>(Arrays.asList(roots));
        int reachable = 0;
        while (!waiting.isEmpty()) {
            Node node = waiting.pop();
            if (node.lastAudit == step) continue;
            node.lastAudit = step;
            reachable++;
            for (int word : node.payload) {
                if (word != node.id) throw new AssertionError("node " + node.id + " is damaged");
            }
            for (int edge = 0; edge < EDGES; edge++) {
                Node target = node.edges[edge];
                if (idOf(target) != shadow[node.id * EDGES + edge]) throw new AssertionError("node " + node.id + " lost an edge");
                if (target != null) waiting.push(target);
            }
        }
        return reachable;
    }

    static int idOf(Node node) {
        return node == null ? 0 : node.id;
    }

    public static void main(String[] args) {
        GraphMutation graph = new GraphMutation();
        for (int step = 1; step <= STEPS; step++) {
            graph.mutate();
            if (step % 20_000 == 0) System.gc();
            if (step % 10_000 == 0) System.out.println(graph.audit(step) + " of " + graph.created + " nodes reachable and intact");
        }
    }
}
