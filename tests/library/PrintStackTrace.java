// `printStackTrace` writes to standard error, and the program goes on.
// stderr: java.lang.RuntimeException: outer
// stderr: at PrintStackTrace.main(PrintStackTrace.java:9)
// stderr: Suppressed: java.lang.Error: aside
// stderr: Caused by: java.lang.Exception: inner
// stderr: more
public class PrintStackTrace {
    public static void main(String[] args) {
        Exception problem = new RuntimeException("outer", new Exception("inner"));
        problem.addSuppressed(new Error("aside"));
        problem.printStackTrace();
        System.out.println("went on"); // expect: went on
    }
}
