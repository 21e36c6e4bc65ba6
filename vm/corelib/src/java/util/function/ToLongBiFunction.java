package java.util.function;

/** Maps two values to a {@code long}. */
public interface ToLongBiFunction<T, U> {
    long applyAsLong(T first, U second);
}
