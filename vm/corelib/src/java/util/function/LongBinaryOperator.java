package java.util.function;

/** Combines two {@code long} values into one. */
public interface LongBinaryOperator {
    long applyAsLong(long left, long right);
}
