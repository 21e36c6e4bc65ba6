// The arguments of `super(...)` cannot use the object being made.
public class ThisBeforeSuper {
    static class Named extends Exception {
        String name = "name";

        Named() {
            super(name); // error:
        }
    }

    public static void main(String[] args) {}
}
