// A primitive has no methods.
public class PrimitiveHasNoMembers {
    public static void main(String[] args) {
        int count = 1;
        count.toString(); // error:
    }
}
