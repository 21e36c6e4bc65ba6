// A class is initialised at its first real use, once, after its superclass.
public class ClassesInitialiseLazily {
    static String trail = "";

    static class Base {
        static { trail += "base;"; }
    }

    static class Derived extends Base {
        static final String CONSTANT = "con" + "stant";

        static { trail += "derived;"; }

        static void touch() {}
    }

    public static void main(String[] args) {
        Derived[] none = new Derived[1];
        System.out.println(Derived.class.getSimpleName() + " " + (none[0] instanceof Derived) + " " + Derived.CONSTANT + " [" + trail + "]");
        // expect: Derived false constant []
        Derived.touch();
        new Derived();
        System.out.println(trail); // expect: base;derived;
    }
}
