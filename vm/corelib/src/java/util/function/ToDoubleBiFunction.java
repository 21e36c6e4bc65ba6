package java.util.function;

/** Maps two values to a {@code double}. */
public interface ToDoubleBiFunction<T, U> {
    double applyAsDouble(T first, U second);
}
