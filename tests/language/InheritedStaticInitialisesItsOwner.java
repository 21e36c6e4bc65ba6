// Using an inherited static initialises only the class that declares it.
public class InheritedStaticInitialisesItsOwner {
    static String trail = "";

    static class Base {
        static int shared = 4;

        static { trail += "base;"; }
    }

    static class Derived extends Base {
        static int own;

        static { trail += "derived;"; }
    }

    public static void main(String[] args) {
        System.out.println(Derived.shared + " " + trail); // expect: 4 base;
        Derived.own = 1;
        System.out.println(trail); // expect: base;derived;
    }
}
