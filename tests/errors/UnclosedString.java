// A string ends on the line where it starts.
public class UnclosedString {
    public static void main(String[] args) {
        String text = "never closed; // error:
    }
}
