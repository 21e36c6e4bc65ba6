// A final method has no overrides.
public class FinalMethodOverridden {
    static class Base {
        final void act() {}
    }

    static class Derived extends Base {
        void act() {} // error:
    }

    public static void main(String[] args) {}
}
