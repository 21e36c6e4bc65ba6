// Methods that make a changed copy of a string.
public class StringTransforms {
    public static void main(String[] args) {
        System.out.println("[" + " \t pad ".trim() + "|" + "\u2003pad ".strip() + "|" + " pad ".stripLeading() + "|" + " pad ".stripTrailing() + "] " + " ".isBlank());
        // expect: [pad|pad|pad | pad] true
        System.out.println("banana".replace('a', 'o') + " " + "aaa".replace("aa", "b") + " " + "ab".replace("", "-"));
        // expect: bonono ba -a-b-
        System.out.println("Straße é".toUpperCase() + " " + "ÀБC".toLowerCase() + " " + "ab".repeat(3) + "x".repeat(0) + " " + "a".concat("b"));
        // expect: STRASSE É àбc ababab ab
        System.out.println("hamburger".substring(4, 8) + " " + "hamburger".substring(3) + " " + "hamburger".subSequence(0, 3));
        // expect: urge burger ham
    }
}
