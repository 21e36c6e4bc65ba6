// Indices outside a string throw, with the JDK's messages.
public class StringBounds {
    public static void main(String[] args) {
        try {
            "abc".charAt(3);
        } catch (StringIndexOutOfBoundsException e) {
            System.out.println(e); // expect: java.lang.StringIndexOutOfBoundsException: Index 3 out of bounds for length 3
        }
        try {
            "abc".substring(2, 1);
        } catch (StringIndexOutOfBoundsException e) {
            System.out.println(e);
            // expect: java.lang.StringIndexOutOfBoundsException: Range [2, 1) out of bounds for length 3
        }
        try {
            "abc".substring(4);
        } catch (StringIndexOutOfBoundsException e) {
            System.out.println(e);
            // expect: java.lang.StringIndexOutOfBoundsException: Range [4, 3) out of bounds for length 3
        }
        try {
            "abc".repeat(-1);
        } catch (IllegalArgumentException e) {
            System.out.println(e); // expect: java.lang.IllegalArgumentException: count is negative: -1
        }
    }
}
