// Fields and static methods are hidden, not overridden.
public class FieldsAndStaticsHide {
    static class Base {
        String name = "base";

        static String kind() { return "Base"; }
    }

    static class Derived extends Base {
        int name = 2;

        static String kind() { return "Derived"; }
        String inherited() { return super.name; }
    }

    public static void main(String[] args) {
        Derived derived = new Derived();
        Base base = derived;
        System.out.println(base.name + " " + derived.name + " " + derived.inherited() + " " + ((Base) derived).name);
        // expect: base 2 base base
        System.out.println(base.kind() + " " + derived.kind()); // expect: Base Derived
    }
}
