// A field must exist.
public class UnknownField {
    public static void main(String[] args) {
        System.out.println(args.size); // error:
    }
}
