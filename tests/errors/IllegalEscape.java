// Only some characters may follow a backslash.
public class IllegalEscape {
    public static void main(String[] args) {
        String path = "C:\data"; // error:
    }
}
