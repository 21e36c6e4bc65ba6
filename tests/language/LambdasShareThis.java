// In a lambda `this` and `super` are the enclosing object's, and fields are read late.
import java.util.function.Supplier;

public class LambdasShareThis {
    static class Base {
        String kind() { return "base"; }
    }

    static class Derived extends Base {
        String name = "first";
        final Supplier<String> reader = () -> this.name + " " + kind() + " " + super.kind();

        @Override String kind() { return "derived"; }
    }

    public static void main(String[] args) {
        Derived derived = new Derived();
        derived.name = "changed";
        System.out.println(derived.reader.get()); // expect: changed derived base
    }
}
