// `arraycopy` handles overlap, and checks bounds and types.
import java.util.Arrays;

public class SystemArraycopy {
    public static void main(String[] args) {
        int[] cells = {1, 2, 3, 4, 5};
        System.arraycopy(cells, 0, cells, 1, 4);
        System.out.println(Arrays.toString(cells)); // expect: [1, 1, 2, 3, 4]
        System.arraycopy(cells, 2, cells, 0, 3);
        System.out.println(Arrays.toString(cells)); // expect: [2, 3, 4, 3, 4]
        try {
            System.arraycopy(cells, 3, cells, 0, 3);
        } catch (IndexOutOfBoundsException e) {
            System.out.println(e.getClass().getSimpleName()); // expect: ArrayIndexOutOfBoundsException
        }
        try {
            System.arraycopy(cells, 0, new long[5], 0, 1);
        } catch (ArrayStoreException e) {
            System.out.println(e.getClass().getSimpleName()); // expect: ArrayStoreException
        }
        String[] words = new String[2];
        try {
            System.arraycopy(new Object[] {"fits", 1}, 0, words, 0, 2);
        } catch (ArrayStoreException e) {
            System.out.println(e.getClass().getSimpleName()); // expect: ArrayStoreException
        }
        System.out.println(Arrays.toString(words)); // expect: [fits, null]
    }
}
