// Arguments and assigned values are evaluated before the null or bounds check.
public class NullCheckFollowsArguments {
    static String trail = "";
    int field;

    void take(int value) {}

    static int note(int value) {
        trail += value;
        return value;
    }

    public static void main(String[] args) {
        NullCheckFollowsArguments nobody = null;
        int[] empty = {};
        try {
            nobody.take(note(1));
        } catch (NullPointerException e) {
            System.out.println(e.getClass().getSimpleName()); // expect: NullPointerException
        }
        try {
            nobody.field = note(2);
        } catch (NullPointerException e) {
            System.out.println(e.getClass().getSimpleName()); // expect: NullPointerException
        }
        try {
            empty[note(3)] = note(4);
        } catch (RuntimeException e) {
            System.out.println(e.getClass().getSimpleName()); // expect: ArrayIndexOutOfBoundsException
        }
        try {
            empty[note(5)] += note(6);
        } catch (RuntimeException e) {
            System.out.println(e.getClass().getSimpleName()); // expect: ArrayIndexOutOfBoundsException
        }
        System.out.println(trail); // expect: 12345
    }
}
