// A failing initialiser is wrapped the first time, and leaves its class unusable.
public class FailedInitialisation {
    static class Broken {
        static int value = Integer.parseInt("x");
    }

    static class Fatal {
        static int value;

        static {
            if (value == 0) throw new AssertionError("errors are not wrapped");
        }
    }

    public static void main(String[] args) {
        try {
            System.out.println(Broken.value);
        } catch (ExceptionInInitializerError e) {
            System.out.println(e + " from " + e.getCause());
            // expect: java.lang.ExceptionInInitializerError from java.lang.NumberFormatException: For input string: "x"
        }
        try {
            new Broken();
        } catch (NoClassDefFoundError e) {
            System.out.println(e);
            // expect: java.lang.NoClassDefFoundError: Could not initialize class FailedInitialisation$Broken
        }
        try {
            System.out.println(Fatal.value);
        } catch (AssertionError e) {
            System.out.println(e); // expect: java.lang.AssertionError: errors are not wrapped
        }
    }
}
