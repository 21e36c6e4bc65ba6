package java.lang;

/** A boxed {@code double}, and functions on {@code double}s. */
public final class Double extends Number implements Comparable<Double> {
    public static final double POSITIVE_INFINITY = 1.0 / 0.0;
    public static final double NEGATIVE_INFINITY = -1.0 / 0.0;
    public static final double NaN = 0.0 / 0.0;
    public static final double MIN_VALUE = 4.9e-324;
    public static final double MIN_NORMAL = 2.2250738585072014e-308;
    public static final double MAX_VALUE = 1.7976931348623157e308;
    public static final int MIN_EXPONENT = -1022;
    public static final int MAX_EXPONENT = 1023;
    public static final int PRECISION = 53;
    public static final int SIZE = 64;
    public static final int BYTES = 8;
    public static final Class<Double> TYPE = new Class<>("double");

    private final double value;

    public Double(double value) {
        this.value = value;
    }

    public Double(String text) {
        value = parseDouble(text);
    }

    public static Double valueOf(double value) {
        return new Double(value);
    }

    public static Double valueOf(String text) {
        return valueOf(parseDouble(text));
    }

    public static native double parseDouble(String text);

    public static String toString(double value) {
        return String.valueOf(value);
    }

    public static String toHexString(double value) {
        if (!isFinite(value)) return toString(value);
        long bits = doubleToRawLongBits(value);
        String sign = bits < 0 ? "-" : "";
        if (value == 0) return sign + "0x0.0p0";
        // A one in front keeps the fraction's leading zeros.
        String digits = Long.toHexString(bits & ((1L << 52) - 1) | 1L << 52);
        int end = digits.length();
        while (end > 2 && digits.charAt(end - 1) == '0') end--;
        int exponent = Math.getExponent(value);
        String lead = exponent < MIN_EXPONENT ? "0x0." : "0x1.";
        return sign + lead + digits.substring(1, end) + "p" + Math.max(exponent, MIN_EXPONENT);
    }

    public static boolean isNaN(double value) {
        return value != value;
    }

    public static boolean isInfinite(double value) {
        return value == POSITIVE_INFINITY || value == NEGATIVE_INFINITY;
    }

    public static boolean isFinite(double value) {
        return value >= -MAX_VALUE && value <= MAX_VALUE;
    }

    public static native long doubleToRawLongBits(double value);

    public static native double longBitsToDouble(long bits);

    /** The bits, with one pattern for every NaN. */
    public static long doubleToLongBits(double value) {
        return isNaN(value) ? 0x7ff8000000000000L : doubleToRawLongBits(value);
    }

    public static int hashCode(double value) {
        return Long.hashCode(doubleToLongBits(value));
    }

    /** A total order: -0.0 comes before 0.0, and NaN last. */
    public static int compare(double left, double right) {
        if (left < right) return -1;
        if (left > right) return 1;
        return Long.compare(doubleToLongBits(left), doubleToLongBits(right));
    }

    public static double sum(double left, double right) {
        return left + right;
    }

    public static double min(double left, double right) {
        return Math.min(left, right);
    }

    public static double max(double left, double right) {
        return Math.max(left, right);
    }

    public boolean isNaN() {
        return isNaN(value);
    }

    public boolean isInfinite() {
        return isInfinite(value);
    }

    public int intValue() {
        return (int) value;
    }

    public long longValue() {
        return (long) value;
    }

    public float floatValue() {
        return (float) value;
    }

    public double doubleValue() {
        return value;
    }

    public int compareTo(Double other) {
        return compare(value, other.value);
    }

    public boolean equals(Object other) {
        return other instanceof Double that && compare(value, that.value) == 0;
    }

    public int hashCode() {
        return hashCode(value);
    }

    public String toString() {
        return String.valueOf(value);
    }
}
