// Arguments of `super(...)` may hold lambdas and anonymous classes that capture parameters.
import java.util.function.IntSupplier;

public class LambdasInConstructorCalls {
    static class Base {
        final int total;

        Base(IntSupplier first, IntSupplier second) { total = first.getAsInt() + second.getAsInt(); }
    }

    static class Derived extends Base {
        Derived(int size) {
            super(() -> size * 10, new IntSupplier() {
                public int getAsInt() { return size; }
            });
        }
    }

    public static void main(String[] args) {
        System.out.println(new Derived(4).total); // expect: 44
    }
}
