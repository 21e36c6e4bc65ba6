package java.util.function;

/** Maps a value to an {@code int}. */
public interface ToIntFunction<T> {
    int applyAsInt(T value);
}
