// One overload must be the most specific.
public class AmbiguousCall {
    static void pick(int a, long b) {}
    static void pick(long a, int b) {}

    public static void main(String[] args) {
        pick(1, 2); // error:
    }
}
