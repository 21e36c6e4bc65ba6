package java.lang;

/** A boxed {@code int}, and functions on {@code int}s. */
public final class Integer extends Number implements Comparable<Integer> {
    public static final int MIN_VALUE = 0x80000000;
    public static final int MAX_VALUE = 0x7fffffff;
    public static final int SIZE = 32;
    public static final int BYTES = 4;
    public static final Class<Integer> TYPE = new Class<>("int");

    private final int value;

    public Integer(int value) {
        this.value = value;
    }

    public Integer(String text) {
        value = parseInt(text);
    }

    public static Integer valueOf(int value) {
        return value >= -128 && value <= 127 ? Cache.BOXES[value + 128] : new Integer(value);
    }

    public static Integer valueOf(String text) {
        return valueOf(parseInt(text));
    }

    public static Integer valueOf(String text, int radix) {
        return valueOf(parseInt(text, radix));
    }

    // Reading and writing digits.

    public static int parseInt(String text) {
        return (int) Digits.parse(text, 10, MAX_VALUE);
    }

    public static int parseInt(String text, int radix) {
        return (int) Digits.parse(text, radix, MAX_VALUE);
    }

    public static int parseInt(CharSequence text, int begin, int end, int radix) {
        return parseInt(text.subSequence(begin, end).toString(), radix);
    }

    public static int parseUnsignedInt(String text) {
        return parseUnsignedInt(text, 10);
    }

    public static int parseUnsignedInt(String text, int radix) {
        return (int) Digits.parseUnsigned(text, radix, 0xffffffffL, "int");
    }

    public static Integer decode(String text) {
        return (int) Digits.decode(text, MAX_VALUE);
    }

    public static Integer getInteger(String property) {
        return getInteger(property, null);
    }

    public static Integer getInteger(String property, int fallback) {
        return getInteger(property, valueOf(fallback));
    }

    /** The system property of this name as a number, or the fallback if it is not one. */
    public static Integer getInteger(String property, Integer fallback) {
        String text = System.propertyOrNull(property);
        try {
            return text == null ? fallback : decode(text);
        } catch (NumberFormatException notANumber) {
            return fallback;
        }
    }

    public static String toString(int value) {
        return String.valueOf(value);
    }

    public static String toString(int value, int radix) {
        return Long.toString(value, radix);
    }

    public static String toUnsignedString(int value, int radix) {
        return Digits.unsigned(toUnsignedLong(value), radix);
    }

    public static String toUnsignedString(int value) {
        return toUnsignedString(value, 10);
    }

    public static String toHexString(int value) {
        return toUnsignedString(value, 16);
    }

    public static String toOctalString(int value) {
        return toUnsignedString(value, 8);
    }

    public static String toBinaryString(int value) {
        return toUnsignedString(value, 2);
    }

    // Arithmetic.

    public static int hashCode(int value) {
        return value;
    }

    public static int compare(int left, int right) {
        return left < right ? -1 : left > right ? 1 : 0;
    }

    public static int compareUnsigned(int left, int right) {
        return compare(left ^ MIN_VALUE, right ^ MIN_VALUE);
    }

    public static int signum(int value) {
        return compare(value, 0);
    }

    public static int sum(int left, int right) {
        return left + right;
    }

    public static int min(int left, int right) {
        return Math.min(left, right);
    }

    public static int max(int left, int right) {
        return Math.max(left, right);
    }

    public static long toUnsignedLong(int value) {
        return value & 0xffffffffL;
    }

    public static int divideUnsigned(int dividend, int divisor) {
        return (int) (toUnsignedLong(dividend) / toUnsignedLong(divisor));
    }

    public static int remainderUnsigned(int dividend, int divisor) {
        return dividend - divideUnsigned(dividend, divisor) * divisor;
    }

    // Bits.

    public static native int bitCount(int value);

    public static native int numberOfLeadingZeros(int value);

    public static native int numberOfTrailingZeros(int value);

    public static native int reverse(int value);

    public static native int reverseBytes(int value);

    public static int highestOneBit(int value) {
        return value == 0 ? 0 : MIN_VALUE >>> numberOfLeadingZeros(value);
    }

    public static int lowestOneBit(int value) {
        return value & -value;
    }

    public static int rotateLeft(int value, int distance) {
        return (value << distance) | (value >>> -distance);
    }

    public static int rotateRight(int value, int distance) {
        return (value >>> distance) | (value << -distance);
    }

    // The box.

    public int intValue() {
        return value;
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

    public int compareTo(Integer other) {
        return compare(value, other.value);
    }

    public boolean equals(Object other) {
        return other instanceof Integer that && value == that.value;
    }

    public int hashCode() {
        return value;
    }

    public String toString() {
        return String.valueOf(value);
    }

    /** The shared boxes, made when the first is needed. */
    private static final class Cache {
        static final Integer[] BOXES = new Integer[256];

        static {
            for (int i = 0; i < BOXES.length; i++) BOXES[i] = new Integer(i - 128);
        }
    }
}
