public class CauseOfFailedClass {
    static class Broken {
        static int value = 1 / Integer.parseInt("0");
    }

    static class Heir extends Broken {
        static int more;
    }

    public static void main(String[] args) {
        for (int i = 0; i < 3; i++) {
            try {
                if (i == 2) Broken.value++;
                Heir.more++;
            } catch (LinkageError e) {
                System.out.println(e + " from " + e.getCause());
            }
        }
    }
}
