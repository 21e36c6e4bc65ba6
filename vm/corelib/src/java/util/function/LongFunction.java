package java.util.function;

/** Maps a {@code long} to a result. */
public interface LongFunction<R> {
    R apply(long value);
}
