// A pattern's variable is in scope exactly where the test is known to have passed.
public class PatternBindingScope {
    static String text = "field";

    static String describe(Object value) {
        if (value instanceof String text && !text.isEmpty()) return text;
        if (!(value instanceof Integer number) || number < 0) return text;
        return "number " + (number + 1);
    }

    public static void main(String[] args) {
        System.out.println(describe("long text") + ", " + describe("") + ", " + describe(20) + ", " + describe(null));
        // expect: long text, field, number 21, field
        Object value = 0;
        while (!(value instanceof String found)) value = value + "!";
        System.out.println(found); // expect: 0!
    }
}
