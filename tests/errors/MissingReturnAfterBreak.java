// An endless loop with a `break` can end.
public class MissingReturnAfterBreak {
    static int find(int value) {
        while (true) {
            if (value++ > 9) break;
        }
    } // error:

    public static void main(String[] args) {}
}
