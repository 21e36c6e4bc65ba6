// An uncaught exception prints its trace and causes, and the status is 1.
// exit: 1
// stderr: Exception in thread "main" java.lang.IllegalStateException: outer
// stderr: at UncaughtException.main(UncaughtException.java:17)
// stderr: Caused by: java.lang.ArithmeticException: / by zero
// stderr: at UncaughtException.divide(UncaughtException.java:9)
public class UncaughtException {
    static int divide(int by) {
        return 1 / by;
    }

    public static void main(String[] args) {
        System.out.println("before"); // expect: before
        try {
            divide(0);
        } catch (ArithmeticException e) {
            throw new IllegalStateException("outer", e);
        }
    }
}
