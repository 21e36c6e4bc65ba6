// Huffman coding: gives frequent letters short codes, then packs a sentence and unpacks it again.
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

public class Huffman {
    sealed interface Tree {
        int weight();
        void collectCodes(String prefix, Map<Character, String> codes);
    }

    record Leaf(char letter, int weight) implements Tree {
        @Override
        public void collectCodes(String prefix, Map<Character, String> codes) {
            codes.put(letter, prefix);
        }
    }

    record Fork(Tree zero, Tree one) implements Tree {
        @Override
        public int weight() {
            return zero.weight() + one.weight();
        }

        @Override
        public void collectCodes(String prefix, Map<Character, String> codes) {
            zero.collectCodes(prefix + '0', codes);
            one.collectCodes(prefix + '1', codes);
        }
    }

    /** Joins the two lightest trees until one is left. */
    static Tree treeFor(String text) {
        Map<Character, Integer> counts = new TreeMap<>();
        for (char letter : text.toCharArray()) counts.merge(letter, 1, Integer::sum);

        List<Tree> forest = new ArrayList<>();
        counts.forEach((letter, count) -> forest.add(new Leaf(letter, count)));
        while (forest.size() > 1) {
            forest.sort(Comparator.comparingInt(Tree::weight));
            forest.add(new Fork(forest.remove(0), forest.remove(0)));
        }
        return forest.get(0);
    }

    static String decode(Tree root, String bits) {
        StringBuilder text = new StringBuilder();
        Tree place = root;
        for (char bit : bits.toCharArray()) {
            if (place instanceof Fork fork) place = bit == '0' ? fork.zero() : fork.one();
            if (place instanceof Leaf leaf) {
                text.append(leaf.letter());
                place = root;
            }
        }
        return text.toString();
    }

    public static void main(String[] args) {
        String text = "she sells sea shells on the sea shore";
        Tree tree = treeFor(text);
        Map<Character, String> codes = new TreeMap<>();
        tree.collectCodes("", codes);
        codes.forEach((letter, code) -> System.out.println("'" + letter + "' " + code));

        StringBuilder bits = new StringBuilder();
        for (char letter : text.toCharArray()) bits.append(codes.get(letter));
        System.out.println(bits.length() + " bits instead of " + 8 * text.length());
        System.out.println(decode(tree, bits.toString()));
    }
}
