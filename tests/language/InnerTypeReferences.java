// A method reference may start with an inner class of a generic class, with the arguments of both.
import java.util.function.*;

public class InnerTypeReferences {
    static class Outer<A> {
        class Inner<B> {
            final B value;

            Inner(B value) { this.value = value; }

            B value() { return value; }
        }

        class Plain {
            String name() { return "plain"; }
        }

        <B> Function<B, Outer<A>.Inner<B>> maker() { return Outer<A>.Inner<B>::new; }

        Supplier<Plain> plainMaker() { return Outer<A>.Plain::new; }
    }

    public static void main(String[] args) {
        var outer = new Outer<String>();
        Function<Outer<String>.Inner<Integer>, Integer> value = Outer<String>.Inner<Integer>::value;
        System.out.println(value.apply(outer.<Integer>maker().apply(7))); // expect: 7

        Function<Outer<String>.Plain, String> name = InnerTypeReferences.Outer<String>.Plain::name;
        System.out.println(name.apply(outer.plainMaker().get())); // expect: plain

        IntFunction<Object[]> array = Outer<?>.Inner<?>[]::new;
        System.out.println(array.apply(3).length); // expect: 3
    }
}
