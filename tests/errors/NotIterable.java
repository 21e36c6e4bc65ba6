// A for-each loop needs an array or an `Iterable`.
public class NotIterable {
    public static void main(String[] args) {
        for (char letter : "text") {} // error:
    }
}
