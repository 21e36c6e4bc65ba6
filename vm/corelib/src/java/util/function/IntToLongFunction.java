package java.util.function;

/** Maps an {@code int} to a {@code long}. */
public interface IntToLongFunction {
    long applyAsLong(int value);
}
