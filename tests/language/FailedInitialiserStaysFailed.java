// Code that used a class while it was being initialised must fail once the initialiser has.
public class FailedInitialiserStaysFailed {
    static class Fragile {
        static int value = 1;
        static {
            System.out.println(read());
            if (value == 1) throw new IllegalStateException("broken");
        }
    }

    static int read() { return Fragile.value; }

    public static void main(String[] args) {
        for (int attempt = 0; attempt < 2; attempt++) {
            try {
                System.out.println(read());
            } catch (ExceptionInInitializerError | NoClassDefFoundError error) {
                System.out.println(error);
            }
        }
    }
}
