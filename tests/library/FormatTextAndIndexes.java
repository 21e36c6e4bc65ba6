// `printf` formats text, and can take its arguments in any order.
import java.util.List;

public class FormatTextAndIndexes {
    public static void main(String[] args) {
        System.out.printf("[%s] [%6s] [%-6s] [%.2s] [%S] [%s] [%s]%n", "a", "right", "left", "cut", "up", null, List.of(1));
        // expect: [a] [ right] [left  ] [cu] [UP] [null] [[1]]
        System.out.printf("[%c] [%3c] [%b] [%b] [%b] [100%%]%n", 'x', 65, true, null, "text");
        // expect: [x] [  A] [true] [false] [true] [100%]
        System.out.println(String.format("%2$s %1$s %<s %s", "a", "b") + " " + "%d-%d".formatted(1, 2));
        // expect: b a a a 1-2
    }
}
