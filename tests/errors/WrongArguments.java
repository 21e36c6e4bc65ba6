// Arguments must match the parameters in number and type.
public class WrongArguments {
    static int twice(int value) { return 2 * value; }

    public static void main(String[] args) {
        twice(); // error:
        twice("two"); // error:
        new WrongArguments(1); // error:
    }
}
