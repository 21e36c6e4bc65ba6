// A type must be declared or imported, and its variable causes no further errors.
public class UnknownType {
    public static void main(String[] args) {
        Strnig text = null; // error:
        text.length();
    }
}
