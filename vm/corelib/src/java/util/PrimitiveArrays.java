package java.util;

import java.lang.reflect.Array;

/**
 * The work behind {@link Arrays}, written once for every primitive type and done by natives.
 *
 * <p>A single element travels as the bits of a {@code long}, so that nothing is allocated.
 */
final class PrimitiveArrays {
    private PrimitiveArrays() {}

    static void sort(Object array, int length, int from, int to) {
        Checks.arrayRange(from, to, length);
        sortRange(array, from, to);
    }

    static int search(Object array, int length, int from, int to, long key) {
        Checks.arrayRange(from, to, length);
        return searchRange(array, from, to, key);
    }

    static void fill(Object array, int length, int from, int to, long value) {
        Checks.arrayRange(from, to, length);
        fillRange(array, from, to, value);
    }

    static boolean equal(Object left, Object right) {
        return left == right || left != null && right != null && mismatch(left, right) < 0;
    }

    static int compare(Object left, Object right) {
        if (left == null || right == null) return Boolean.compare(left != null, right != null);
        int index = mismatch(left, right);
        if (index < 0 || index == Array.getLength(left) || index == Array.getLength(right)) {
            return Array.getLength(left) - Array.getLength(right);
        }
        return NaturalOrder.compare(null, Array.get(left, index), Array.get(right, index));
    }

    /** The first index at which two arrays of one type differ or just one ends, or else -1. */
    static native int mismatch(Object left, Object right);

    /** The hash code of a list of the elements' boxes. */
    static native int hash(Object array);

    private static native void sortRange(Object array, int from, int to);

    private static native int searchRange(Object array, int from, int to, long key);

    private static native void fillRange(Object array, int from, int to, long value);
}
