// The array and index of a compound assignment are evaluated once.
import java.util.Arrays;

public class CompoundAssignmentEvaluatesOnce {
    static final int[] CELLS = {1, 2, 3};
    static int calls;

    static int[] cells() {
        calls++;
        return CELLS;
    }

    public static void main(String[] args) {
        int index = 0;
        cells()[index++] += 5;
        cells()[index++]++;
        System.out.println(Arrays.toString(CELLS) + " " + index + " " + calls); // expect: [6, 3, 3] 2 2
    }
}
