// A method reference must name a method that fits.
import java.util.function.Function;
import java.util.function.Supplier;

public class BadMethodReference {
    public static void main(String[] args) {
        Function<String, Integer> size = String::size; // error:
        Supplier<Integer> length = String::length; // error:
    }
}
