package java.util.function;

/** Maps a {@code long} to a {@code double}. */
public interface LongToDoubleFunction {
    double applyAsDouble(long value);
}
