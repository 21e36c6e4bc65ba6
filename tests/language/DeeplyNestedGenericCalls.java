// Forty generic calls or lambdas inside one another take no longer than forty side by side.
import java.util.function.*;

public class DeeplyNestedGenericCalls {
    static <T> T f(T value) { return value; }
    static <T> T g(Supplier<T> supplier) { return supplier.get(); }
    static int g(IntSupplier supplier, int... unused) { return -1; }

    public static void main(String[] args) {
        long same = f(f(f(f(f(f(f(f(f(f(f(f(f(f(f(f(f(f(f(f(f(f(f(f(f(f(f(f(f(f(f(f(f(f(f(f(f(f(f(f(
            7))))))))))))))))))))))))))))))))))))))));
        String text =
            g(() -> g(() -> g(() -> g(() -> g(() -> g(() -> g(() -> g(() -> g(() -> g(() ->
            g(() -> g(() -> g(() -> g(() -> g(() -> g(() -> g(() -> g(() -> g(() -> g(() ->
            g(() -> g(() -> g(() -> g(() -> g(() -> g(() -> g(() -> g(() -> g(() -> g(() ->
            g(() -> g(() -> g(() -> g(() -> g(() -> g(() -> g(() -> g(() -> g(() -> g(() ->
            "deep"))))))))))))))))))))))))))))))))))))))));
        System.out.println(same + text); // expect: 7deep
    }
}
