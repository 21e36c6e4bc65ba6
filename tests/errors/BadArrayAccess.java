// Only arrays are indexed, and only by ints.
public class BadArrayAccess {
    public static void main(String[] args) {
        System.out.println("text"[0]); // error:
        System.out.println(args[0L]); // error:
    }
}
