// `split` drops trailing empty parts unless it has a limit; `join` puts parts together.
import java.util.Arrays;
import java.util.List;

public class StringSplitAndJoin {
    public static void main(String[] args) {
        System.out.println(Arrays.toString(",a,,b,,".split(",")) + " " + ",a,,b,,".split(",", -1).length + " " + Arrays.toString("a=b=c".split("=", 2)));
        // expect: [, a, , b] 6 [a, b=c]
        System.out.println(Arrays.toString(" one  two\tthree ".split("\\s+")) + " " + Arrays.toString("a, b".split(", ")));
        // expect: [, one, two, three] [a, b]
        System.out.println(Arrays.toString("1.2".split("\\.")) + " " + Arrays.toString("a|b".split("\\|")) + " " + Arrays.toString("abc".split("")) + " " + "".split(",").length);
        // expect: [1, 2] [a, b] [a, b, c] 1
        System.out.println(String.join("-", "a", "b") + " " + String.join("+", List.of("x", "y", "z")));
        // expect: a-b x+y+z
    }
}
