// The source of the stored class files. It uses each construct that the compiler turns into a
// call to the library, since stored code goes on making those calls.
import java.util.*;
import java.util.function.*;

public class Stored {
    public static final String GREETING = "héllo";
    static long counter = 1L << 40;

    public enum Size { SMALL, LARGE { @Override int weight() { return 9; } }; int weight() { return 1; } }

    public record Box<T>(T content, int count, double price, float depth, long serial, char mark, boolean open) {}

    class Lock implements AutoCloseable {
        @Override public void close() { throw new IllegalStateException("stuck"); }
    }

    public static <T extends Comparable<T>> T larger(T a, T b) throws Exception { return a.compareTo(b) > 0 ? a : b; }

    public static void main(String[] args) throws Exception {
        var box = new Box<>(Size.valueOf("LARGE"), 2, 0.5, 1.5f, -counter++, 'x', true);
        var plain = new Box<>("a", 1, 0, 0, 0, 'y', false);
        System.out.println(box + " " + box.equals(plain) + plain.hashCode() + int.class + Size[].class.getName());
        int[][] grid = new int[2][3];
        for (Size size : Size.values()) grid[size.ordinal()][1] = switch (size) { case SMALL -> -1; case LARGE -> size.weight(); };
        String text = GREETING + 1;
        text += 'c';
        text += 2.5;
        switch (text) {
            case "other" -> throw new AssertionError();
            default -> System.out.println(text + Arrays.deepToString(grid.clone()));
        }
        Function<Integer, Supplier<Object>> twice = n -> () -> n * 2L;
        for (Object each : List.of(twice.apply(4).get(), larger('a', 'b'), (byte) 3, (short) 4, 5f, 6.0, true)) {
            if (each instanceof Number number) synchronized (each) { System.out.print(number.intValue()); }
        }
        try (var lock = new Stored().new Lock()) {
            assert args.length > 0 : "no arguments";
        } catch (AssertionError | IllegalStateException failure) {
            System.out.println(" " + failure.getMessage() + " " + failure.getSuppressed().length);
        } finally {
            System.out.println(new Throwable().getStackTrace()[0]);
        }
    }
}
