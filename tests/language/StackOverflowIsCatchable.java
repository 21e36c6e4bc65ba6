// Endless recursion throws an error that can be caught, more than once.
public class StackOverflowIsCatchable {
    static int depth;

    static void dive() {
        depth++;
        dive();
    }

    static int sum(int n) { return n == 0 ? 0 : n + sum(n - 1); }

    public static void main(String[] args) {
        try {
            dive();
        } catch (StackOverflowError e) {
            System.out.println(e); // expect: java.lang.StackOverflowError
        }
        try {
            dive();
        } catch (StackOverflowError e) {
            System.out.println(e); // expect: java.lang.StackOverflowError
        }
        System.out.println(depth > 1000); // expect: true
        System.out.println(sum(5000)); // expect: 12502500
    }
}
