// `+=` appends to strings in locals, fields and arrays.
public class StringCompoundAssignment {
    static String field = ">";

    public static void main(String[] args) {
        String text = null;
        text += 1 + 2;
        text += 'c';
        String[] cells = {"a"};
        cells[0] += 1.5;
        Object loose = "b";
        loose += "c";
        field += text += "!";
        System.out.println(text + " " + cells[0] + " " + loose + " " + field); // expect: null3c! a1.5 bc >null3c!
    }
}
