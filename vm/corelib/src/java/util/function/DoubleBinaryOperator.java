package java.util.function;

/** Combines two {@code double} values into one. */
public interface DoubleBinaryOperator {
    double applyAsDouble(double left, double right);
}
