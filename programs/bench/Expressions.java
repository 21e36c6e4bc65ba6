// Virtual and interface calls with many receivers: evaluates and measures random expression trees.
import java.util.Random;

public class Expressions {
    static final int ROUNDS = 13_000;

    interface Measurable {
        int size();
    }

    abstract static class Node implements Measurable {
        abstract int evaluate(int[] variables);

        @Override
        public int size() { return 1; }
    }

    static class Constant extends Node {
        final int value;

        Constant(int value) { this.value = value; }
        @Override int evaluate(int[] variables) { return value; }
    }

    static class Variable extends Node {
        final int slot;

        Variable(int slot) { this.slot = slot; }
        @Override int evaluate(int[] variables) { return variables[slot]; }
    }

    static class Negate extends Node {
        final Node operand;

        Negate(Node operand) { this.operand = operand; }
        @Override int evaluate(int[] variables) { return -operand.evaluate(variables); }
        @Override public int size() { return 1 + sizeOf(operand); }
    }

    abstract static class Binary extends Node {
        final Node left, right;

        Binary(Node left, Node right) {
            this.left = left;
            this.right = right;
        }

        abstract int apply(int a, int b);
        @Override int evaluate(int[] variables) { return apply(left.evaluate(variables), right.evaluate(variables)); }
        @Override public int size() { return 1 + sizeOf(left) + sizeOf(right); }
    }

    static class Add extends Binary {
        Add(Node left, Node right) { super(left, right); }
        @Override int apply(int a, int b) { return a + b; }
    }

    static class Multiply extends Binary {
        Multiply(Node left, Node right) { super(left, right); }
        @Override int apply(int a, int b) { return a * b; }
    }

    static class Xor extends Binary {
        Xor(Node left, Node right) { super(left, right); }
        @Override int apply(int a, int b) { return a ^ b; }
    }

    static class Larger extends Binary {
        Larger(Node left, Node right) { super(left, right); }
        @Override int apply(int a, int b) { return a > b ? a : b; }
    }

    static int sizeOf(Measurable measurable) {
        return measurable.size();
    }

    static Node grow(Random random, int depth) {
        if (depth == 0) return random.nextBoolean() ? new Constant(random.nextInt(100)) : new Variable(random.nextInt(3));
        Node left = grow(random, depth - 1);
        return switch (random.nextInt(5)) {
            case 0 -> new Add(left, grow(random, depth - 1));
            case 1 -> new Multiply(left, grow(random, depth - 1));
            case 2 -> new Xor(left, grow(random, depth - 1));
            case 3 -> new Larger(left, grow(random, depth - 1));
            default -> new Negate(left);
        };
    }

    public static void main(String[] args) {
        Random random = new Random(7);
        Node[] forest = new Node[20];
        for (int i = 0; i < forest.length; i++) forest[i] = grow(random, 7);
        int checksum = 0;
        long nodes = 0;
        for (int round = 0; round < ROUNDS; round++) {
            int[] variables = {round, checksum & 255, 3 - round};
            for (Node tree : forest) {
                checksum = checksum * 31 + tree.evaluate(variables);
                nodes += sizeOf(tree);
            }
        }
        System.out.println(nodes + " nodes, checksum " + checksum);
    }
}
