// The implicit `super()` needs a constructor without parameters.
public class NoSuperConstructor {
    static class Base {
        Base(int size) {}
    }

    static class Derived extends Base {} // error:

    public static void main(String[] args) {}
}
