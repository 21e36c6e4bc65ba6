// Case keys may be far apart, negative, extreme or named constants.
public class SwitchOnSparseKeys {
    static final int THOUSAND = 1000;

    static String name(int key) {
        return switch (key) {
            case Integer.MIN_VALUE -> "least";
            case -1 -> "minus";
            case 2 * THOUSAND -> "named";
            case Integer.MAX_VALUE -> "most";
            default -> "other";
        };
    }

    static int dense(int key) {
        return switch (key) {
            case -2 -> 1;
            case -1 -> 2;
            case 0 -> 3;
            case 2 -> 4;
            default -> 0;
        };
    }

    public static void main(String[] args) {
        System.out.println(name(Integer.MIN_VALUE) + " " + name(-1) + " " + name(2000) + " " + name(Integer.MAX_VALUE) + " " + name(0));
        // expect: least minus named most other
        System.out.println(dense(Integer.MIN_VALUE) + " " + dense(-2) + " " + dense(1) + " " + dense(Integer.MAX_VALUE));
        // expect: 0 1 0 0
    }
}
