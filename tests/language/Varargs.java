// Trailing arguments are packed into an array, unless they already are one.
public class Varargs {
    static int count(Object... items) {
        return items == null ? -1 : items.length;
    }

    static double sum(int first, double... rest) {
        double total = first;
        for (double value : rest) total += value;
        return total;
    }

    @SafeVarargs
    static <T> String classOf(T... items) {
        return items.getClass().getSimpleName();
    }

    public static void main(String[] args) {
        System.out.println(count() + " " + count(1, "a") + " " + count((Object[]) new String[3]) + " " + count(new int[3]));
        // expect: 0 2 3 1
        System.out.println(count((Object) null) + " " + count((Object[]) null)); // expect: 1 -1
        System.out.println(sum(1) + " " + sum(1, 2, 'a', 0.5f)); // expect: 1.0 100.5
        System.out.println(classOf("a", "b") + " " + classOf(1, 2)); // expect: String[] Integer[]
    }
}
