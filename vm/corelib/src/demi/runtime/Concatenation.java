package demi.runtime;

/** What the compiler calls for {@code +} on strings. It leaves little garbage, to spare collections. */
public final class Concatenation {
    private static final int LARGEST_SPARE = 512;

    /** Null while a concatenation has it. One inside that, or after an exception, makes another. */
    private static StringBuilder spare;

    private Concatenation() {}

    /** An empty builder, to be handed to {@link #end}. */
    public static StringBuilder begin(int expectedLength) {
        StringBuilder builder = spare;
        spare = null;
        return builder != null ? builder : new StringBuilder(expectedLength);
    }

    public static String end(StringBuilder builder) {
        String text = builder.toString();
        if (builder.capacity() <= LARGEST_SPARE) {
            builder.setLength(0);
            spare = builder;
        }
        return text;
    }

    /** Always a new string, unlike {@link String#concat}. */
    public static String of(String left, String right) {
        if (left == null) left = "null";
        if (right == null) right = "null";
        return right.isEmpty() ? new String(left) : left.concat(right);
    }
}
