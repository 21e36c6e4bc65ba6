// Constant expressions fold to what they would compute at run time.
public class ConstantFolding {
    public static void main(String[] args) {
        System.out.println(Integer.MAX_VALUE + 1 + " " + (1 << 35) + " " + (byte) 200 + " " + (int) 1e20 + " " + 7 / -2);
        // expect: -2147483648 8 -56 2147483647 -3
        System.out.println(0.1 + 0.2 + " " + (0.1f + 0.2f) + " " + (0.0 / 0 == 0.0 / 0) + " " + -0.0);
        // expect: 0.30000000000000004 0.3 false -0.0
        System.out.println("" + 'a' + 1 + 1L + 1.0f + 1e10 + true + (char) 98 + ('a' + 1)); // expect: a111.01.0E10trueb98
        final int ten = 10;
        byte fits = ten * 12;
        char letter = 'a' + ten;
        System.out.println(fits + " " + letter); // expect: 120 k
    }
}
