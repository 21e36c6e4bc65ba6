public class MissingParenthesis {
    void method() {
        System.out.println(Math.max(1, 2); // error: expected `)`
    }
}
