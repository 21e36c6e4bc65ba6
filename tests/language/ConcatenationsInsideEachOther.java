// A concatenation keeps its own text while others run inside it, or are cut short.
public class ConcatenationsInsideEachOther {
    record Pair(Object left, Object right) {
        public String toString() {
            return "(" + left + " " + right + ")";
        }
    }

    static String fail(int code) {
        throw new IllegalStateException("code " + code);
    }

    public static void main(String[] args) {
        int one = 1;
        System.out.println("tree " + new Pair(new Pair(one, 'x'), new Pair(2.5, null)) + "!");
        try {
            System.out.println("lost " + one + fail(one + 6));
        } catch (IllegalStateException e) {
            System.out.println("caught " + e.getMessage() + ".");
        }
        String large = "<" + "ab".repeat(1000) + ">";
        String first = "n" + one;
        String second = "n" + one;
        System.out.println(large.length() + " " + first + " " + (first == second) + " " + one + "");
    }
}
