// An operator takes only some types.
public class BadOperands {
    public static void main(String[] args) {
        System.out.println(true + 1); // error:
        System.out.println("a" < "b"); // error:
        System.out.println(!5); // error:
        System.out.println(1.5 << 1); // error:
    }
}
