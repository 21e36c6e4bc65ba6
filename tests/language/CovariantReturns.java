// An override may narrow its return type.
public class CovariantReturns {
    static class Base {
        Object make() { return 0; }
    }

    static class Derived extends Base {
        @Override CharSequence make() { return "derived " + super.make(); }
    }

    static class Last extends Derived {
        @Override String make() { return "last " + super.make(); }
    }

    public static void main(String[] args) {
        Base base = new Derived();
        System.out.println(base.make() + " " + new Derived().make().length() + " " + ((Base) new Last()).make());
        // expect: derived 0 9 last derived 0
    }
}
