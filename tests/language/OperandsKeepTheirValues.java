// An operand keeps the value it had, even if a later operand assigns its variable.
import java.util.Arrays;

public class OperandsKeepTheirValues {
    static String describe(int a, int b, int c, int d) {
        return a + " " + b + " " + c + " " + d;
    }

    public static void main(String[] args) {
        int x = 1;
        System.out.println(x + (x = 10) + x); // expect: 21
        System.out.println(describe(x, x++, x = 0, x)); // expect: 10 10 0 0
        System.out.println(x < (x = 5)); // expect: true
        int[] cells = {0, 0, 0}, first = cells;
        int i = 0;
        cells[i] = i = 2;
        cells[1] = (cells = new int[] {7})[0];
        System.out.println(Arrays.toString(first)); // expect: [2, 7, 0]
    }
}
