// `finally` runs on `break`, `continue`, `return` and a throw from a handler, inner one first.
public class FinallyAlwaysRuns {
    static String trail = "";

    static void run() {
        for (int i = 0; ; i++) {
            try {
                try {
                    if (i == 0) continue;
                    break;
                } finally {
                    trail += "inner" + i + ";";
                }
            } finally {
                trail += "outer" + i + ";";
            }
        }
        try {
            throw new ArithmeticException();
        } catch (ArithmeticException e) {
            throw new IllegalStateException("from the handler");
        } finally {
            trail += "last";
        }
    }

    public static void main(String[] args) {
        try {
            run();
        } catch (IllegalStateException e) {
            System.out.println(e); // expect: java.lang.IllegalStateException: from the handler
        }
        System.out.println(trail); // expect: inner0;outer0;inner1;outer1;last
    }
}
