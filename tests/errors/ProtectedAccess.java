// A protected method of another package is not for use on any object.
public class ProtectedAccess {
    public static void main(String[] args) {
        new Object().clone(); // error:
    }
}
