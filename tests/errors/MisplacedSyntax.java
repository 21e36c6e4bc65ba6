public class MisplacedSyntax {
    public public int twice; // error: repeated modifier

    void spread(int... first, int second) {} // error: must be the last

    void method(int key) {
        try {} // error: `try` without `catch`
        var a = 1, b = 2; // error: compound declaration
    }
}
