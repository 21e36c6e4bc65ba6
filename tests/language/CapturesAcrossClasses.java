// Captured locals travel through subclasses, siblings, members, lambdas and constructor calls.
import java.util.function.*;

public class CapturesAcrossClasses {
    String name = "outer";

    static abstract class Eager {
        final String seen;

        Eager(Supplier<String> early) { seen = early.get() + "/" + late(); }

        abstract String late();
    }

    class Inner extends Eager {
        Inner(String own) {
            super(() -> own + name + new Object() { String text() { return name + own; } }.text());
        }

        String late() { return name; }
    }

    void run(int depth, String word, long wide) {
        class Base {
            Base() { this(word.length()); }

            Base(int length) { System.out.println("base " + length + word); }

            String down(int n) { return n == depth ? word : new Base().down(n + 1) + n; }

            class Member {
                String both() { return word + depth + name; }
            }
        }
        class Derived extends Base {
            String word = "field";

            Supplier<Supplier<Base>> twice() { return () -> Base::new; }

            String shadow(String depth) {
                return new Base() { public String toString() { return depth + word + wide + down(1); } }.toString();
            }
        }
        System.out.println(new Base().down(0));
        System.out.println(new Derived().new Member().both());
        System.out.println(new Derived().twice().get().get().down(depth));
        System.out.println(new Derived().shadow("!"));
        Function<Integer, Eager> make = n -> new Eager(() -> word + n) {
            String late() { return name + n + wide; }
        };
        System.out.println(make.apply(4).seen);
        System.out.println(new Inner("own").seen);
    }

    public static void main(String[] args) {
        new CapturesAcrossClasses().run(1, "w", 1L << 40);
    }
}
