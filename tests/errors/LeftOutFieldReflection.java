// Demi cannot list a class's fields.
// expected: Demi's output, not HotSpot's
public class LeftOutFieldReflection {
    public static void main(String[] args) {
        System.out.println(String.class.getDeclaredFields().length); // error: left out
    }
}
