public class ElseWithoutIf {
    void method(boolean flag) {
        if (flag); {
        }
        else { // error: `else` without `if`
        }
    }
}
