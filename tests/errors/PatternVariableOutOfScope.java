// A pattern's variable is not in scope where the test may have failed.
public class PatternVariableOutOfScope {
    public static void main(String[] args) {
        Object value = "text";
        if (value instanceof String text || text.isEmpty()) return; // error:
    }
}
