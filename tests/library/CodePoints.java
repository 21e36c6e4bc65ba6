// A character beyond the basic plane is two chars and one code point.
public class CodePoints {
    public static void main(String[] args) {
        String text = "a😀b";
        System.out.println(text.length() + " " + text.codePointCount(0, text.length()) + " " + Integer.toHexString(text.codePointAt(1)));
        // expect: 4 3 1f600
        System.out.println(Character.isHighSurrogate(text.charAt(1)) + " " + Character.charCount(0x1F600) + " " + text.indexOf(0x1F600));
        // expect: true 2 1
        System.out.println(new StringBuilder(text).appendCodePoint(0x1F680).reverse() + " " + new String(Character.toChars(0x1F600)));
        // expect: 🚀b😀a 😀
    }
}
