// A branch that cannot complete leaves a pattern's variable in scope, whatever the reason.
import java.util.function.Supplier;

public class BindingsAfterDeadEnds {
    static final boolean ALWAYS = true;

    static int constantLoop(Object value) {
        if (!(value instanceof String text)) while (ALWAYS) return -1;
        return text.length();
    }

    static int oneRound(Object value) {
        if (!(value instanceof String text)) do return -2; while (value != null);
        return text.length();
    }

    static int swallowedBreak(Object value) {
        if (!(value instanceof String text)) for (;;) try { break; } finally { return -3; }
        return text.length();
    }

    public static void main(String[] args) {
        System.out.println(constantLoop("a") + " " + constantLoop(1)); // expect: 1 -1
        System.out.println(oneRound("ab") + " " + oneRound(1)); // expect: 2 -2
        System.out.println(swallowedBreak("abc") + " " + swallowedBreak(1)); // expect: 3 -3
        Supplier<String> failing = () -> { while (ALWAYS) throw new Error("no value"); };
        try {
            failing.get();
        } catch (Error e) {
            System.out.println(e.getMessage()); // expect: no value
        }
    }
}
