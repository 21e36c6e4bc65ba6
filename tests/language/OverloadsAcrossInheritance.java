// Inherited overloads compete with a class's own.
public class OverloadsAcrossInheritance {
    static class Base {
        String take(int value) { return "base int"; }
        String take(Object value) { return "base Object"; }
    }

    static class Derived extends Base {
        String take(long value) { return "derived long"; }
        String take(String value) { return "derived String"; }
    }

    public static void main(String[] args) {
        Derived derived = new Derived();
        Base base = derived;
        System.out.println(derived.take(1) + ", " + derived.take("a") + ", " + base.take("a"));
        // expect: base int, derived String, base Object
    }
}
