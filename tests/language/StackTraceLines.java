// A stack trace names the methods and lines where the exception was made.
public class StackTraceLines {
    static class Maker {
        final Exception made = new Exception();
    }

    static Exception outer() {
        return new Maker().made;
    }

    public static void main(String[] args) {
        StackTraceElement[] trace = outer().getStackTrace();
        System.out.println(trace[0]); // expect: StackTraceLines$Maker.<init>(StackTraceLines.java:4)
        System.out.println(trace[1].getClassName() + " " + trace[1].getMethodName() + " " + trace[1].getFileName() + " " + trace[1].getLineNumber());
        // expect: StackTraceLines outer StackTraceLines.java 8
        System.out.println(trace[2].getMethodName()); // expect: main
    }
}
