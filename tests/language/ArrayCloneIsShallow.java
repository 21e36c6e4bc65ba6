// Cloning an array copies one level and keeps its class.
import java.util.Arrays;

public class ArrayCloneIsShallow {
    public static void main(String[] args) {
        int[][] original = {{1}, {2}};
        int[][] copy = original.clone();
        copy[0][0] = 9;
        copy[1] = new int[] {7};
        System.out.println(Arrays.deepToString(original)); // expect: [[9], [2]]
        Object[] words = new String[] {"a"};
        System.out.println(words.clone().getClass().getSimpleName()); // expect: String[]
    }
}
