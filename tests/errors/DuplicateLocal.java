// A local or a lambda's parameter may not hide another local.
import java.util.function.IntUnaryOperator;

public class DuplicateLocal {
    public static void main(String[] args) {
        int count = 0;
        for (int count = 0; ; ) break; // error:
        IntUnaryOperator same = count -> 1; // error:
    }
}
