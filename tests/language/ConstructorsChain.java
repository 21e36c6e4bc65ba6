// `this(...)` and `super(...)` run first, and field initialisers run once.
public class ConstructorsChain {
    static class Base {
        String trail = "field";

        Base(int size) {
            trail += " base" + size;
        }
    }

    static class Derived extends Base {
        { trail += " block"; }

        Derived() {
            this(3);
            trail += " none";
        }

        private Derived(int size) {
            super(size * 2);
            trail += " one";
        }
    }

    public static void main(String[] args) {
        System.out.println(new Derived().trail); // expect: field base6 block one none
    }
}
