// An `Optional` holds a value or nothing.
import java.util.NoSuchElementException;
import java.util.Optional;

public class OptionalValues {
    public static void main(String[] args) {
        Optional<String> some = Optional.of("demi"), none = Optional.ofNullable(null);
        System.out.println(some + " " + none + " " + some.map(String::length).filter(n -> n > 3).orElse(0) + " " + none.orElseGet(() -> "made"));
        // expect: Optional[demi] Optional.empty 4 made
        System.out.println(some.flatMap(word -> none).isEmpty() + " " + none.or(() -> some).get() + " " + some.equals(Optional.of("demi")));
        // expect: true demi true
        none.ifPresentOrElse(System.out::println, () -> System.out.println("nothing")); // expect: nothing
        try {
            none.get();
        } catch (NoSuchElementException e) {
            System.out.println(e); // expect: java.util.NoSuchElementException: No value present
        }
        try {
            none.orElseThrow(IllegalStateException::new);
        } catch (IllegalStateException e) {
            System.out.println(e); // expect: java.lang.IllegalStateException
        }
    }
}
