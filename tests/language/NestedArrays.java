// Arrays of arrays may be ragged, partly made, and declared with brackets after the name.
import java.util.Arrays;

public class NestedArrays {
    public static void main(String[] args) {
        int[][] ragged = {{1}, {}, null, {2, 3}};
        int[][][] partial = new int[2][1][];
        int row[] = {4}, single = 5, table[][] = {row, row};
        table[0][0] += single;
        System.out.println(Arrays.deepToString(ragged)); // expect: [[1], [], null, [2, 3]]
        System.out.println(Arrays.deepToString(partial)); // expect: [[null], [null]]
        System.out.println(table[1][0] + " " + new int[0][5].length + " " + new int[] {7, 8}[1]); // expect: 9 0 8
    }
}
