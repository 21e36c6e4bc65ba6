// An exception from `finally` is not caught by that statement's own handlers.
public class FinallyIsOutsideItsTry {
    static int runs;

    static int leave() {
        try {
            return 1;
        } catch (IllegalStateException e) {
            return 2;
        } finally {
            if (++runs > 0) throw new IllegalStateException("from finally");
        }
    }

    public static void main(String[] args) {
        try {
            leave();
        } catch (IllegalStateException e) {
            System.out.println(e); // expect: java.lang.IllegalStateException: from finally
        }
        System.out.println(runs); // expect: 1
    }
}
