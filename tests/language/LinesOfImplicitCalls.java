// Which line a frame shows when what fails is a call that the compiler added, in a wrapped expression.
import java.util.List;
import java.util.Map;

public class LinesOfImplicitCalls {
    enum State { ON }

    static class Box {
        Integer count;

        Box self() { return this; }
        int one() { return 1; }
        Integer none() { return null; }
        Object text() { return ""; }
        State state() { return null; }
        int[] numbers() { return null; }
        List<Object> list() { return null; }

        @Override
        public String toString() { throw new IllegalStateException(); }
    }

    static int total;

    static void show(String what, Runnable action) {
        try {
            action.run();
        } catch (RuntimeException e) {
            for (StackTraceElement frame : e.getStackTrace()) {
                if (frame.getMethodName().startsWith("lambda")) System.out.println(what + ": " + frame.getLineNumber());
            }
        }
    }

    public static void main(String[] args) {
        Box box = new Box();
        Map<String, Integer> counts = Map.of();
        Object[] strings = new String[1];
        show("unboxing a chain", () -> total = box
            .self()
            .none());
        show("unboxing a generic result", () -> total = counts
            .get("key"));
        show("the cast before unboxing", () -> total = (int) box
            .text());
        show("a store after boxing", () -> strings[0] = box
            .one());
        show("updating a box", () -> box
            .self()
            .count++);
        show("concatenation", () -> System.out.println("box "
            + box.self()
            + box.one()));
        show("an enum's switch", () -> total = switch (box
            .state()) { case ON -> 1; });
        show("a loop over an array", () -> {
            for (int number : box
                .numbers()) total += number;
        });
        show("a loop over a list", () -> {
            for (Object item : box
                .list()) total++;
        });
    }
}
