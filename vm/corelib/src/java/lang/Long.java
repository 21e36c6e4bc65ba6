package java.lang;

/** A boxed {@code long}, and functions on {@code long}s. */
public final class Long extends Number implements Comparable<Long> {
    public static final long MIN_VALUE = 0x8000000000000000L;
    public static final long MAX_VALUE = 0x7fffffffffffffffL;
    public static final int SIZE = 64;
    public static final int BYTES = 8;
    public static final Class<Long> TYPE = new Class<>("long");

    private final long value;

    public Long(long value) {
        this.value = value;
    }

    public Long(String text) {
        value = parseLong(text);
    }

    public static Long valueOf(long value) {
        return value >= -128 && value <= 127 ? Cache.BOXES[(int) value + 128] : new Long(value);
    }

    public static Long valueOf(String text) {
        return valueOf(parseLong(text));
    }

    public static Long valueOf(String text, int radix) {
        return valueOf(parseLong(text, radix));
    }

    // Reading and writing digits.

    public static long parseLong(String text) {
        return Digits.parse(text, 10, MAX_VALUE);
    }

    public static long parseLong(String text, int radix) {
        return Digits.parse(text, radix, MAX_VALUE);
    }

    public static long parseLong(CharSequence text, int begin, int end, int radix) {
        return parseLong(text.subSequence(begin, end).toString(), radix);
    }

    public static long parseUnsignedLong(String text) {
        return parseUnsignedLong(text, 10);
    }

    public static long parseUnsignedLong(String text, int radix) {
        return Digits.parseUnsigned(text, radix, -1L, "long");
    }

    public static Long decode(String text) {
        return Digits.decode(text, MAX_VALUE);
    }

    public static Long getLong(String property) {
        return getLong(property, null);
    }

    public static Long getLong(String property, long fallback) {
        return getLong(property, valueOf(fallback));
    }

    /** The system property of this name as a number, or the fallback if it is not one. */
    public static Long getLong(String property, Long fallback) {
        String text = System.propertyOrNull(property);
        try {
            return text == null ? fallback : decode(text);
        } catch (NumberFormatException notANumber) {
            return fallback;
        }
    }

    public static String toString(long value) {
        return String.valueOf(value);
    }

    public static String toString(long value, int radix) {
        return value < 0 ? "-".concat(Digits.unsigned(-value, radix)) : Digits.unsigned(value, radix);
    }

    public static String toUnsignedString(long value, int radix) {
        return Digits.unsigned(value, radix);
    }

    public static String toUnsignedString(long value) {
        return toUnsignedString(value, 10);
    }

    public static String toHexString(long value) {
        return toUnsignedString(value, 16);
    }

    public static String toOctalString(long value) {
        return toUnsignedString(value, 8);
    }

    public static String toBinaryString(long value) {
        return toUnsignedString(value, 2);
    }

    // Arithmetic.

    public static int hashCode(long value) {
        return (int) (value ^ (value >>> 32));
    }

    public static int compare(long left, long right) {
        return left < right ? -1 : left > right ? 1 : 0;
    }

    public static int compareUnsigned(long left, long right) {
        return compare(left ^ MIN_VALUE, right ^ MIN_VALUE);
    }

    public static int signum(long value) {
        return compare(value, 0);
    }

    public static long sum(long left, long right) {
        return left + right;
    }

    public static long min(long left, long right) {
        return Math.min(left, right);
    }

    public static long max(long left, long right) {
        return Math.max(left, right);
    }

    public static long divideUnsigned(long dividend, long divisor) {
        if (divisor < 0) return compareUnsigned(dividend, divisor) < 0 ? 0 : 1;
        // Halving makes the dividend positive, and leaves the quotient short by at most one.
        long quotient = (dividend >>> 1) / divisor << 1;
        return compareUnsigned(dividend - quotient * divisor, divisor) < 0 ? quotient : quotient + 1;
    }

    public static long remainderUnsigned(long dividend, long divisor) {
        return dividend - divideUnsigned(dividend, divisor) * divisor;
    }

    // Bits.

    public static native int bitCount(long value);

    public static native int numberOfLeadingZeros(long value);

    public static native int numberOfTrailingZeros(long value);

    public static native long reverse(long value);

    public static native long reverseBytes(long value);

    public static long highestOneBit(long value) {
        return value == 0 ? 0 : MIN_VALUE >>> numberOfLeadingZeros(value);
    }

    public static long lowestOneBit(long value) {
        return value & -value;
    }

    public static long rotateLeft(long value, int distance) {
        return (value << distance) | (value >>> -distance);
    }

    public static long rotateRight(long value, int distance) {
        return (value >>> distance) | (value << -distance);
    }

    // The box.

    public int intValue() {
        return (int) value;
    }

    public long longValue() {
        return value;
    }

    public float floatValue() {
        return value;
    }

    public double doubleValue() {
        return value;
    }

    public int compareTo(Long other) {
        return compare(value, other.value);
    }

    public boolean equals(Object other) {
        return other instanceof Long that && value == that.value;
    }

    public int hashCode() {
        return hashCode(value);
    }

    public String toString() {
        return String.valueOf(value);
    }

    /** The shared boxes, made when the first is needed. */
    private static final class Cache {
        static final Long[] BOXES = new Long[256];

        static {
            for (int i = 0; i < BOXES.length; i++) BOXES[i] = new Long(i - 128);
        }
    }
}
