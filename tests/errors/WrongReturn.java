// A `return` must match its method's type.
public class WrongReturn {
    void nothing() {
        return 1; // error:
    }

    int number() {
        return; // error:
    }

    String text() {
        return 1; // error:
    }

    public static void main(String[] args) {}
}
