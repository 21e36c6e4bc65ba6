// `a[i]++` and `a[i] += x` name the array as it was written.
public class NullMessagesInUpdates {
    static int[] counts;
    static long[][] rows = new long[2][];
    static int row = 1;

    static void show(Runnable action) {
        try {
            action.run();
        } catch (NullPointerException e) {
            System.out.println(e.getMessage().replace("NullMessagesInUpdates.", ""));
        }
    }

    public static void main(String[] args) {
        show(() -> counts[0]++); // expect: Cannot load from int array because "counts" is null
        show(() -> rows[row][row] *= 2); // expect: Cannot load from long array because "rows[row]" is null
        show(() -> {
            String name = null;
            rows[0] = new long[2];
            rows[0][row] += name.length(); // expect: Cannot invoke "String.length()" because "<local0>" is null
        });
    }
}
