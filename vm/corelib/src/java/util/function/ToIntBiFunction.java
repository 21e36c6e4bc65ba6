package java.util.function;

/** Maps two values to an {@code int}. */
public interface ToIntBiFunction<T, U> {
    int applyAsInt(T first, U second);
}
