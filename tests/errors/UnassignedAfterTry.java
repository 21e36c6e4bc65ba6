// A `try` block may stop before its assignment.
public class UnassignedAfterTry {
    public static void main(String[] args) {
        int count;
        try {
            count = Integer.parseInt(args[0]);
        } catch (RuntimeException e) {
            System.out.println("no count");
        }
        System.out.println(count); // error:
    }
}
