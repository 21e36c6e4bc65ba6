package java.util.function;

/** Combines two {@code int} values into one. */
public interface IntBinaryOperator {
    int applyAsInt(int left, int right);
}
