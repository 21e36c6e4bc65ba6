// `Arrays` sorts primitives and objects, whole or in part.
import java.util.Arrays;
import java.util.Comparator;

public class ArraysSortAndSearch {
    public static void main(String[] args) {
        int[] ints = {5, -1, 9, 3, 3, 0};
        Arrays.sort(ints, 0, 3);
        System.out.println(Arrays.toString(ints)); // expect: [-1, 5, 9, 3, 3, 0]
        Arrays.sort(ints);
        System.out.println(Arrays.binarySearch(ints, 5) + " " + Arrays.binarySearch(ints, 4)); // expect: 4 -5
        double[] doubles = {Double.NaN, 0.0, -0.0, -1};
        Arrays.sort(doubles);
        String[] words = {"bb", "c", "aa", "a"};
        Arrays.sort(words, Comparator.comparing(String::length));
        System.out.println(Arrays.toString(doubles) + " " + Arrays.toString(words));
        // expect: [-1.0, -0.0, 0.0, NaN] [c, a, bb, aa]
    }
}
