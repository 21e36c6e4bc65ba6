package java.util.function;

/** Maps a value to a {@code double}. */
public interface ToDoubleFunction<T> {
    double applyAsDouble(T value);
}
