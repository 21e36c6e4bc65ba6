// Escapes in character and string literals.
public class Escapes {
    public static void main(String[] args) {
        System.out.println((int) '\b' + " " + (int) '\t' + " " + (int) '\n' + " " + (int) '\f' + " " + (int) '\r' + " " + (int) '\s');
        // expect: 8 9 10 12 13 32
        System.out.println("\"quoted\" \\ " + '\'' + '"'); // expect: "quoted" \ '"
        System.out.println("\101\60\608 " + (int) '\0' + " " + (int) '\377' + " " + "\400".length());
        // expect: A008 0 255 2
    }
}
