// Only ASCII letters and digits mean something after a backslash.
public class PatternsEscapeAnyOtherLetter {
    public static void main(String[] args) {
        System.out.println("cafés".replaceAll("\\é", "e")); // expect: cafes
        for (String pattern : new String[] {"[\\éa]", "|\\é"}) {
            System.out.println("cafés".split(pattern).length);
        }
        // expect: 3
        // expect: 5
    }
}
