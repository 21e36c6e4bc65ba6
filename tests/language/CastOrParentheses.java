// A parenthesised name before a sign is an operand, and before anything else a cast.
public class CastOrParentheses {
    public static void main(String[] args) {
        int a = 5, b = 3;
        Object text = "text";
        System.out.println((a) - b); // expect: 2
        System.out.println((int) -b + (a) + b); // expect: 5
        System.out.println((double) a / 2 + " " + (double) (a / 2)); // expect: 2.5 2.0
        System.out.println(((String) text).length() + (int) (char) (byte) -1); // expect: 65539
        System.out.println((a < b) == (b > a >> 1)); // expect: false
    }
}
