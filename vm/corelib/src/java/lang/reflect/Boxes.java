package java.lang.reflect;

/** Converts between boxes and the bits that a primitive has in a register. */
final class Boxes {
    private Boxes() {}

    /** Unboxes and widens, as a call written in source would. */
    static long toBits(Object box, Class<?> type) {
        if (type == boolean.class && box instanceof Boolean truth) return truth ? 1 : 0;
        if (box instanceof Character c) {
            if (type == char.class) return c.charValue();
            box = Integer.valueOf(c.charValue());
        }
        int width = box == null ? -1 : width(box.getClass());
        if (width < 0 || width > width(type)) throw mismatch();
        Number number = (Number) box;
        if (type == double.class) return Double.doubleToRawLongBits(number.doubleValue());
        if (type == float.class) return Float.floatToRawIntBits(number.floatValue());
        return number.longValue();
    }

    static Object fromBits(long bits, Class<?> type) {
        if (type == int.class) return Integer.valueOf((int) bits);
        if (type == long.class) return Long.valueOf(bits);
        if (type == double.class) return Double.valueOf(Double.longBitsToDouble(bits));
        if (type == float.class) return Float.valueOf(Float.intBitsToFloat((int) bits));
        if (type == boolean.class) return Boolean.valueOf((int) bits != 0);
        if (type == char.class) return Character.valueOf((char) bits);
        if (type == short.class) return Short.valueOf((short) bits);
        if (type == byte.class) return Byte.valueOf((byte) bits);
        return null;
    }

    static IllegalArgumentException mismatch() {
        return new IllegalArgumentException("argument type mismatch");
    }

    /** A numeric type's place in the order of widening conversions, or -1. */
    private static int width(Class<?> type) {
        if (type == byte.class || type == Byte.class) return 0;
        if (type == short.class || type == Short.class) return 1;
        if (type == int.class || type == Integer.class) return 2;
        if (type == long.class || type == Long.class) return 3;
        if (type == float.class || type == Float.class) return 4;
        if (type == double.class || type == Double.class) return 5;
        return -1;
    }
}
