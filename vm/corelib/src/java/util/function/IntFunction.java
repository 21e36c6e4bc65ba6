package java.util.function;

/** Maps an {@code int} to a result. */
public interface IntFunction<R> {
    R apply(int value);
}
