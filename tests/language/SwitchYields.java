// `yield` gives a switch expression its value, from blocks, loops and old-style cases.
public class SwitchYields {
    static int size(int key) {
        return 1000 + switch (key) {
            case -1:
                throw new IllegalArgumentException("negative");
            case 0:
            case 1:
                try {
                    yield 10 / key;
                } catch (ArithmeticException e) {
                    yield -1;
                }
            default:
                for (int root = 0; ; root++) {
                    if (root * root > key) yield root;
                }
        };
    }

    public static void main(String[] args) {
        System.out.println(100 + size(0) + " " + size(1) + " " + size(50)); // expect: 1099 1010 1008
        try {
            size(-1);
        } catch (IllegalArgumentException e) {
            System.out.println(e); // expect: java.lang.IllegalArgumentException: negative
        }
    }
}
