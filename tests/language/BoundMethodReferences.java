// A bound reference evaluates its receiver once, when it is made.
import java.util.function.Consumer;
import java.util.function.Supplier;

public class BoundMethodReferences {
    static class Base {
        String name() { return "base"; }
    }

    static class Derived extends Base {
        @Override String name() { return "derived"; }

        String both() {
            Supplier<String> own = this::name, inherited = super::name;
            return own.get() + " " + inherited.get();
        }
    }

    public static void main(String[] args) {
        String word = "first";
        Supplier<String> shout = word::toUpperCase;
        word = null;
        System.out.println(shout.get()); // expect: FIRST
        Consumer<Object> print = System.out::println;
        print.accept(new Derived().both()); // expect: derived base
        try {
            shout = word::trim;
        } catch (NullPointerException e) {
            System.out.println(e.getClass().getSimpleName()); // expect: NullPointerException
        }
    }
}
