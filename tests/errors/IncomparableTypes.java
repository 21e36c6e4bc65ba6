// `==` needs operands that could be the same.
public class IncomparableTypes {
    public static void main(String[] args) {
        System.out.println("one" == Integer.valueOf(1)); // error:
    }
}
