// `Arrays` copies, fills, compares and wraps.
import java.util.Arrays;

public class ArraysCopyAndCompare {
    public static void main(String[] args) {
        long[] longs = new long[4];
        Arrays.setAll(longs, i -> i * i);
        Arrays.fill(longs, 0, 2, 7);
        System.out.println(Arrays.toString(Arrays.copyOf(longs, 5)) + " " + Arrays.toString(Arrays.copyOfRange(longs, 1, 3)) + " " + Arrays.hashCode(longs));
        // expect: [7, 7, 4, 9, 0] [7, 4] 1138918
        int[][] a = {{1}, {2}}, b = {{1}, {2}};
        System.out.println(Arrays.equals(a, b) + " " + Arrays.deepEquals(a, b) + " " + Arrays.equals(a[0], b[0]) + " " + Arrays.deepToString(new Object[] {a, "x", new char[] {'c'}}));
        // expect: false true true [[[1], [2]], x, [c]]
        String[] words = {"a", "b"};
        Arrays.asList(words).set(0, "z");
        System.out.println(words[0]); // expect: z
        try {
            Arrays.asList(words).add("c");
        } catch (UnsupportedOperationException e) {
            System.out.println(e); // expect: java.lang.UnsupportedOperationException
        }
    }
}
