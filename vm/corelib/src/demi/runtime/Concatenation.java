package demi.runtime;

/** What the compiler calls for {@code +} on two operands, which needs no builder. */
public final class Concatenation {
    private Concatenation() {}

    /** Always a new string, unlike {@link String#concat}. */
    public static String of(String left, String right) {
        if (left == null) left = "null";
        if (right == null) right = "null";
        return right.isEmpty() ? new String(left) : left.concat(right);
    }
}
