// Generic methods with different bounds overload each other; with like bounds, they override.
public class BoundsTellOverloadsApart {
    static class Base<T> {
        <U extends Number> String take(U value) { return "number"; }
        <U extends T> String narrow(U value) { return "base"; }
    }

    static class Derived extends Base<CharSequence> {
        <U> String take(U value) { return "anything"; }
        <U extends CharSequence> String narrow(U value) { return "derived"; }
    }

    public static void main(String[] args) {
        Derived derived = new Derived();
        Base<CharSequence> base = derived;
        System.out.println(base.take(1)); // expect: number
        System.out.println(derived.take(1)); // expect: number
        System.out.println(derived.take("one")); // expect: anything
        System.out.println(base.narrow("one")); // expect: derived
    }
}
