// Which line a frame shows when an expression spans several, and what lambdas are called.
import java.util.*;
import java.util.function.*;

public class TraceLines {
    static void at(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException e) {
            StringBuilder frames = new StringBuilder();
            for (StackTraceElement frame : e.getStackTrace()) {
                if (frame.getMethodName().equals("at")) break;
                if (frame.getClassName().startsWith("TraceLines")) frames.append(' ').append(frame);
            }
            System.out.println(e.getClass().getSimpleName() + frames);
        }
    }

    static String text() { return "text"; }

    static int fail() { throw new IllegalStateException(); }

    static class Leaky implements AutoCloseable, Comparable<Leaky> {
        int size =
            zero > 0 ? fail() : 0;

        public void close() { fail(); }

        public int compareTo(Leaky other) { return fail(); }
    }

    static int zero;
    static Runnable early = () -> fail();

    public static void main(String[] args) {
        int[] none = {};
        Object string = "";
        Integer missing = null;
        at(early);
        at(TraceLines::fail);
        at(() -> {
            throw new IllegalArgumentException(
                text());
        });
        at(() -> {
            throw new IllegalArgumentException("a"
                + zero);
        });
        at(() -> {
            int n = 1 +
                none[2];
        });
        at(() -> {
            int n = 1
                / zero;
        });
        at(() -> {
            Object n =
                (Integer) string;
        });
        at(() -> text()
            .trim()
            .charAt(
                text().length()));
        at(() -> {
            if (zero == 0
                && missing > 0) return;
        });
        at(() -> {
            for (int i = 0;
                 i < 2;
                 i += 1 / zero) {
                text();
            }
        });
        at(() -> {
            List<Integer> list = new ArrayList<>(List.of(1, 2, 3));
            for (int n : list) {
                list.add(n);
            }
        });
        at(() -> {
            try (Leaky leaky = new Leaky()) {
                text();
            }
        });
        at(() -> Collections.sort(Arrays.asList(new Leaky(), new Leaky())));
        at(() -> {
            Supplier<Runnable> inner = () -> () -> fail();
            inner.get().run();
        });
        zero = 1;
        at(Leaky::new);
    }
}
