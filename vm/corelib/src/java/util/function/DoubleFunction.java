package java.util.function;

/** Maps a {@code double} to a result. */
public interface DoubleFunction<R> {
    R apply(double value);
}
