// Finding characters and substrings.
public class StringSearching {
    public static void main(String[] args) {
        String text = "mississippi";
        System.out.println(text.indexOf('s') + " " + text.indexOf("ss", 3) + " " + text.indexOf("x") + " " + text.indexOf("") + " " + text.indexOf('i', 99));
        // expect: 2 5 -1 0 -1
        System.out.println(text.lastIndexOf('s') + " " + text.lastIndexOf("ss", 4) + " " + text.lastIndexOf(""));
        // expect: 6 2 11
        System.out.println(text.contains("sip") + " " + text.startsWith("ss", 2) + " " + text.endsWith("pi") + " " + text.isEmpty());
        // expect: true true true false
    }
}
