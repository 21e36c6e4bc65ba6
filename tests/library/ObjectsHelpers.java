// `Objects` deals with values that may be null.
import java.util.Objects;

public class ObjectsHelpers {
    public static void main(String[] args) {
        System.out.println(Objects.equals(null, null) + " " + Objects.equals("a", null) + " " + Objects.hash(1, "a", null) + " " + Objects.hashCode(null));
        // expect: true false 33759 0
        System.out.println(Objects.toString(null, "none") + " " + Objects.requireNonNullElse(null, "fallback") + " " + Objects.isNull(1));
        // expect: none fallback false
        try {
            Objects.requireNonNull(null, "name");
        } catch (NullPointerException e) {
            System.out.println(e); // expect: java.lang.NullPointerException: name
        }
        try {
            Objects.checkIndex(5, 5);
        } catch (IndexOutOfBoundsException e) {
            System.out.println(e); // expect: java.lang.IndexOutOfBoundsException: Index 5 out of bounds for length 5
        }
    }
}
