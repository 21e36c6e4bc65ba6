package java.lang;

/** A boxed {@code short}, and functions on {@code short}s. */
public final class Short extends Number implements Comparable<Short> {
    public static final short MIN_VALUE = -32768;
    public static final short MAX_VALUE = 32767;
    public static final int SIZE = 16;
    public static final int BYTES = 2;
    public static final Class<Short> TYPE = new Class<>("short");

    private final short value;

    public Short(short value) {
        this.value = value;
    }

    public Short(String text) {
        value = parseShort(text);
    }

    public static Short valueOf(short value) {
        return value >= -128 && value <= 127 ? Cache.BOXES[value + 128] : new Short(value);
    }

    public static Short valueOf(String text) {
        return valueOf(parseShort(text));
    }

    public static Short valueOf(String text, int radix) {
        return valueOf(parseShort(text, radix));
    }

    public static short parseShort(String text) {
        return parseShort(text, 10);
    }

    public static short parseShort(String text, int radix) {
        return (short) Digits.parseNarrow(text, radix, MAX_VALUE);
    }

    public static String toString(short value) {
        return String.valueOf(value);
    }

    public static int hashCode(short value) {
        return value;
    }

    public static int compare(short left, short right) {
        return left - right;
    }

    public static int compareUnsigned(short left, short right) {
        return toUnsignedInt(left) - toUnsignedInt(right);
    }

    public static int toUnsignedInt(short value) {
        return value & 0xffff;
    }

    public static long toUnsignedLong(short value) {
        return toUnsignedInt(value);
    }

    public static short reverseBytes(short value) {
        return (short) (Integer.reverseBytes(value) >> 16);
    }

    public short shortValue() {
        return value;
    }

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

    public int compareTo(Short other) {
        return compare(value, other.value);
    }

    public boolean equals(Object other) {
        return other instanceof Short that && value == that.value;
    }

    public int hashCode() {
        return value;
    }

    public String toString() {
        return String.valueOf(value);
    }

    /** The shared boxes, made when the first is needed. */
    private static final class Cache {
        static final Short[] BOXES = new Short[256];

        static {
            for (int i = 0; i < BOXES.length; i++) BOXES[i] = new Short((short) (i - 128));
        }
    }
}
