// A blank final is assigned at most once, so not in a loop.
public class FinalAssignedTwice {
    public static void main(String[] args) {
        final int first, second;
        first = 1;
        first = 2; // error:
        while (args.length > 0) second = 1; // error:
    }
}
