// Unicode escapes are translated before anything else, in names too.
public class UnicodeEscapes {
    public static void main(String[] args) {
        int \u0061b = 3;
        System.out.println(ab \u002B 1); // expect: 4
        System.out.println("\u00e9\uuu4e2d" + '\u0041'); // expect: é中A
        System.out.println("\\u0041".length()); // expect: 6
        System.out.println("\uD83D\uDE00".equals("😀")); // expect: true
    }
}
