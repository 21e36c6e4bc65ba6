// A method must exist in the receiver's static type.
public class UnknownMethod {
    public static void main(String[] args) {
        Object text = "text";
        text.length(); // error:
    }
}
