package java.util.function;

/** Maps a value to a {@code long}. */
public interface ToLongFunction<T> {
    long applyAsLong(T value);
}
