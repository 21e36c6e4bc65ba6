// Only a variable can be assigned.
public class NotAVariable {
    public static void main(String[] args) {
        "text".length()++; // error:
    }
}
