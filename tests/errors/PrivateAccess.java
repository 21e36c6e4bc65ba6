// Private members are hidden from other top-level classes.
public class PrivateAccess {
    public static void main(String[] args) {
        Safe safe = new Safe(); // error:
        safe.code = 1; // error:
        safe.open(); // error:
    }
}

class Safe {
    private int code;

    private Safe() {}

    private void open() {}
}
