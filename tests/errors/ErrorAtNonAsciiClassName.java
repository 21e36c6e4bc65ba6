// The caret is under the first letter of a name, which may be several bytes long.
public class ErrorAtNonAsciiClassName {
    static class Base {
        Base(int size) {}
    }

    static class 子类 extends Base {} // error:

    public static void main(String[] args) {}
}
