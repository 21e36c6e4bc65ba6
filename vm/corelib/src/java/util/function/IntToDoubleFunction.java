package java.util.function;

/** Maps an {@code int} to a {@code double}. */
public interface IntToDoubleFunction {
    double applyAsDouble(int value);
}
