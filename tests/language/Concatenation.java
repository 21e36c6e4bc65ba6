// `+` turns any operand into text once either side is a string.
public class Concatenation {
    public static void main(String[] args) {
        int one = 1;
        String nothing = null;
        Object blank = new Object() {
            @Override
            public String toString() {
                return null;
            }
        };
        System.out.println(one + 2 + "3" + 4 + one); // expect: 3341
        System.out.println(nothing + nothing + blank + null); // expect: nullnullnullnull
        System.out.println("" + (byte) one + (short) one + (long) one + (float) one + (double) one + (char) (64 + one) + (one > 0));
        // expect: 1111.01.0Atrue
    }
}
