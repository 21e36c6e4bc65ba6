package java.util;

import java.lang.reflect.Array;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;

/** Operations on whole arrays. The overloads for each element type share a few helpers. */
public final class Arrays {
    private Arrays() {}

    /** A list of fixed size that reads and writes {@code elements}. */
    public static <T> List<T> asList(T... elements) {
        return new ArrayView<>(Objects.requireNonNull(elements));
    }

    // Sorting. That of objects is stable.

    public static void sort(int[] array) {
        sort(array, 0, array.length);
    }

    public static void sort(int[] array, int from, int to) {
        PrimitiveArrays.sort(array, array.length, from, to);
    }

    public static void sort(long[] array) {
        sort(array, 0, array.length);
    }

    public static void sort(long[] array, int from, int to) {
        PrimitiveArrays.sort(array, array.length, from, to);
    }

    public static void sort(short[] array) {
        sort(array, 0, array.length);
    }

    public static void sort(short[] array, int from, int to) {
        PrimitiveArrays.sort(array, array.length, from, to);
    }

    public static void sort(char[] array) {
        sort(array, 0, array.length);
    }

    public static void sort(char[] array, int from, int to) {
        PrimitiveArrays.sort(array, array.length, from, to);
    }

    public static void sort(byte[] array) {
        sort(array, 0, array.length);
    }

    public static void sort(byte[] array, int from, int to) {
        PrimitiveArrays.sort(array, array.length, from, to);
    }

    public static void sort(double[] array) {
        sort(array, 0, array.length);
    }

    public static void sort(double[] array, int from, int to) {
        PrimitiveArrays.sort(array, array.length, from, to);
    }

    public static void sort(float[] array) {
        sort(array, 0, array.length);
    }

    public static void sort(float[] array, int from, int to) {
        PrimitiveArrays.sort(array, array.length, from, to);
    }

    public static void sort(Object[] array) {
        sort(array, 0, array.length, null);
    }

    public static void sort(Object[] array, int from, int to) {
        sort(array, from, to, null);
    }

    public static <T> void sort(T[] array, Comparator<? super T> order) {
        sort(array, 0, array.length, order);
    }

    public static <T> void sort(T[] array, int from, int to, Comparator<? super T> order) {
        Checks.arrayRange(from, to, array.length);
        new MergeSort<T>(array, order).sort(from, to);
    }

    // Searching a sorted array: the index of the key, or -1 minus the index where it belongs.

    public static int binarySearch(int[] array, int key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(int[] array, int from, int to, int key) {
        return PrimitiveArrays.search(array, array.length, from, to, key);
    }

    public static int binarySearch(long[] array, long key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(long[] array, int from, int to, long key) {
        return PrimitiveArrays.search(array, array.length, from, to, key);
    }

    public static int binarySearch(short[] array, short key) {
        return PrimitiveArrays.search(array, array.length, 0, array.length, key);
    }

    public static int binarySearch(char[] array, char key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(char[] array, int from, int to, char key) {
        return PrimitiveArrays.search(array, array.length, from, to, key);
    }

    public static int binarySearch(byte[] array, byte key) {
        return PrimitiveArrays.search(array, array.length, 0, array.length, key);
    }

    public static int binarySearch(double[] array, double key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(double[] array, int from, int to, double key) {
        return PrimitiveArrays.search(array, array.length, from, to, Double.doubleToRawLongBits(key));
    }

    public static int binarySearch(float[] array, float key) {
        return PrimitiveArrays.search(array, array.length, 0, array.length, Float.floatToRawIntBits(key));
    }

    public static int binarySearch(Object[] array, Object key) {
        return binarySearch(array, 0, array.length, key, null);
    }

    public static int binarySearch(Object[] array, int from, int to, Object key) {
        return binarySearch(array, from, to, key, null);
    }

    public static <T> int binarySearch(T[] array, T key, Comparator<? super T> order) {
        return binarySearch(array, 0, array.length, key, order);
    }

    public static <T> int binarySearch(T[] array, int from, int to, T key, Comparator<? super T> order) {
        return bisect(from, to, array.length, index -> NaturalOrder.compare(order, array[index], key));
    }

    // Filling.

    public static void fill(int[] array, int value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(int[] array, int from, int to, int value) {
        PrimitiveArrays.fill(array, array.length, from, to, value);
    }

    public static void fill(long[] array, long value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(long[] array, int from, int to, long value) {
        PrimitiveArrays.fill(array, array.length, from, to, value);
    }

    public static void fill(short[] array, short value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(short[] array, int from, int to, short value) {
        PrimitiveArrays.fill(array, array.length, from, to, value);
    }

    public static void fill(char[] array, char value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(char[] array, int from, int to, char value) {
        PrimitiveArrays.fill(array, array.length, from, to, value);
    }

    public static void fill(byte[] array, byte value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(byte[] array, int from, int to, byte value) {
        PrimitiveArrays.fill(array, array.length, from, to, value);
    }

    public static void fill(double[] array, double value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(double[] array, int from, int to, double value) {
        PrimitiveArrays.fill(array, array.length, from, to, Double.doubleToRawLongBits(value));
    }

    public static void fill(float[] array, float value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(float[] array, int from, int to, float value) {
        PrimitiveArrays.fill(array, array.length, from, to, Float.floatToRawIntBits(value));
    }

    public static void fill(boolean[] array, boolean value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(boolean[] array, int from, int to, boolean value) {
        PrimitiveArrays.fill(array, array.length, from, to, value ? 1 : 0);
    }

    public static void fill(Object[] array, Object value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(Object[] array, int from, int to, Object value) {
        Checks.arrayRange(from, to, array.length);
        for (int index = from; index < to; index++) array[index] = value;
    }

    public static void setAll(int[] array, IntUnaryOperator generator) {
        for (int index = 0; index < array.length; index++) {
            array[index] = generator.applyAsInt(index);
        }
    }

    public static void setAll(long[] array, IntToLongFunction generator) {
        for (int index = 0; index < array.length; index++) {
            array[index] = generator.applyAsLong(index);
        }
    }

    public static void setAll(double[] array, IntToDoubleFunction generator) {
        for (int index = 0; index < array.length; index++) {
            array[index] = generator.applyAsDouble(index);
        }
    }

    public static <T> void setAll(T[] array, IntFunction<? extends T> generator) {
        for (int index = 0; index < array.length; index++) {
            array[index] = generator.apply(index);
        }
    }

    // Copying. A copy that reaches past the end is padded with zeros.

    public static int[] copyOf(int[] array, int length) {
        return (int[]) copy(array, array.length, 0, new int[length], length);
    }

    public static int[] copyOfRange(int[] array, int from, int to) {
        return (int[]) copy(array, array.length, from, new int[span(from, to)], to - from);
    }

    public static long[] copyOf(long[] array, int length) {
        return (long[]) copy(array, array.length, 0, new long[length], length);
    }

    public static long[] copyOfRange(long[] array, int from, int to) {
        return (long[]) copy(array, array.length, from, new long[span(from, to)], to - from);
    }

    public static short[] copyOf(short[] array, int length) {
        return (short[]) copy(array, array.length, 0, new short[length], length);
    }

    public static short[] copyOfRange(short[] array, int from, int to) {
        return (short[]) copy(array, array.length, from, new short[span(from, to)], to - from);
    }

    public static char[] copyOf(char[] array, int length) {
        return (char[]) copy(array, array.length, 0, new char[length], length);
    }

    public static char[] copyOfRange(char[] array, int from, int to) {
        return (char[]) copy(array, array.length, from, new char[span(from, to)], to - from);
    }

    public static byte[] copyOf(byte[] array, int length) {
        return (byte[]) copy(array, array.length, 0, new byte[length], length);
    }

    public static byte[] copyOfRange(byte[] array, int from, int to) {
        return (byte[]) copy(array, array.length, from, new byte[span(from, to)], to - from);
    }

    public static double[] copyOf(double[] array, int length) {
        return (double[]) copy(array, array.length, 0, new double[length], length);
    }

    public static double[] copyOfRange(double[] array, int from, int to) {
        return (double[]) copy(array, array.length, from, new double[span(from, to)], to - from);
    }

    public static float[] copyOf(float[] array, int length) {
        return (float[]) copy(array, array.length, 0, new float[length], length);
    }

    public static float[] copyOfRange(float[] array, int from, int to) {
        return (float[]) copy(array, array.length, from, new float[span(from, to)], to - from);
    }

    public static boolean[] copyOf(boolean[] array, int length) {
        return (boolean[]) copy(array, array.length, 0, new boolean[length], length);
    }

    public static boolean[] copyOfRange(boolean[] array, int from, int to) {
        return (boolean[]) copy(array, array.length, from, new boolean[span(from, to)], to - from);
    }

    public static <T> T[] copyOf(T[] array, int length) {
        return (T[]) copy(array, array.length, 0, Array.newInstanceLike(array, length), length);
    }

    public static <T> T[] copyOfRange(T[] array, int from, int to) {
        return (T[]) copy(array, array.length, from, Array.newInstanceLike(array, span(from, to)), to - from);
    }

    public static <T, U> T[] copyOf(U[] array, int length, Class<? extends T[]> type) {
        return (T[]) copy(array, array.length, 0, Array.newInstance(type.getComponentType(), length), length);
    }

    // Comparing and hashing. Floating-point elements are equal when their boxes would be.

    public static boolean equals(int[] left, int[] right) {
        return PrimitiveArrays.equal(left, right);
    }

    public static boolean equals(long[] left, long[] right) {
        return PrimitiveArrays.equal(left, right);
    }

    public static boolean equals(short[] left, short[] right) {
        return PrimitiveArrays.equal(left, right);
    }

    public static boolean equals(char[] left, char[] right) {
        return PrimitiveArrays.equal(left, right);
    }

    public static boolean equals(byte[] left, byte[] right) {
        return PrimitiveArrays.equal(left, right);
    }

    public static boolean equals(double[] left, double[] right) {
        return PrimitiveArrays.equal(left, right);
    }

    public static boolean equals(float[] left, float[] right) {
        return PrimitiveArrays.equal(left, right);
    }

    public static boolean equals(boolean[] left, boolean[] right) {
        return PrimitiveArrays.equal(left, right);
    }

    public static int hashCode(int[] array) {
        return array == null ? 0 : PrimitiveArrays.hash(array);
    }

    public static int hashCode(long[] array) {
        return array == null ? 0 : PrimitiveArrays.hash(array);
    }

    public static int hashCode(short[] array) {
        return array == null ? 0 : PrimitiveArrays.hash(array);
    }

    public static int hashCode(char[] array) {
        return array == null ? 0 : PrimitiveArrays.hash(array);
    }

    public static int hashCode(byte[] array) {
        return array == null ? 0 : PrimitiveArrays.hash(array);
    }

    public static int hashCode(double[] array) {
        return array == null ? 0 : PrimitiveArrays.hash(array);
    }

    public static int hashCode(float[] array) {
        return array == null ? 0 : PrimitiveArrays.hash(array);
    }

    public static int hashCode(boolean[] array) {
        return array == null ? 0 : PrimitiveArrays.hash(array);
    }

    public static int mismatch(int[] left, int[] right) {
        return PrimitiveArrays.mismatch(left, right);
    }

    public static int compare(int[] left, int[] right) {
        return PrimitiveArrays.compare(left, right);
    }

    public static int mismatch(long[] left, long[] right) {
        return PrimitiveArrays.mismatch(left, right);
    }

    public static int compare(long[] left, long[] right) {
        return PrimitiveArrays.compare(left, right);
    }

    public static int mismatch(char[] left, char[] right) {
        return PrimitiveArrays.mismatch(left, right);
    }

    public static int compare(char[] left, char[] right) {
        return PrimitiveArrays.compare(left, right);
    }

    public static int mismatch(byte[] left, byte[] right) {
        return PrimitiveArrays.mismatch(left, right);
    }

    public static int compare(byte[] left, byte[] right) {
        return PrimitiveArrays.compare(left, right);
    }

    public static int mismatch(double[] left, double[] right) {
        return PrimitiveArrays.mismatch(left, right);
    }

    public static int compare(double[] left, double[] right) {
        return PrimitiveArrays.compare(left, right);
    }

    public static <T extends Comparable<? super T>> int compare(T[] left, T[] right) {
        if (left == null || right == null) return Boolean.compare(left != null, right != null);
        return compare(left, 0, left.length, right, 0, right.length);
    }

    public static int mismatch(Object[] left, Object[] right) {
        return mismatch(left, 0, left.length, right, 0, right.length);
    }

    public static boolean equals(int[] left, int leftFrom, int leftTo, int[] right, int rightFrom, int rightTo) {
        return ArrayRanges.of(left, leftFrom, leftTo, right, rightFrom, rightTo).areEqual();
    }

    public static int mismatch(int[] left, int leftFrom, int leftTo, int[] right, int rightFrom, int rightTo) {
        return ArrayRanges.of(left, leftFrom, leftTo, right, rightFrom, rightTo).mismatch();
    }

    public static int compare(int[] left, int leftFrom, int leftTo, int[] right, int rightFrom, int rightTo) {
        return ArrayRanges.of(left, leftFrom, leftTo, right, rightFrom, rightTo).compare();
    }

    public static boolean equals(Object[] left, int leftFrom, int leftTo, Object[] right, int rightFrom, int rightTo) {
        return ArrayRanges.of(left, leftFrom, leftTo, right, rightFrom, rightTo).areEqual();
    }

    public static int mismatch(Object[] left, int leftFrom, int leftTo, Object[] right, int rightFrom, int rightTo) {
        return ArrayRanges.of(left, leftFrom, leftTo, right, rightFrom, rightTo).mismatch();
    }

    public static <T extends Comparable<? super T>> int compare(
            T[] left, int leftFrom, int leftTo, T[] right, int rightFrom, int rightTo) {
        return ArrayRanges.ordered(left, leftFrom, leftTo, right, rightFrom, rightTo).compare();
    }

    public static boolean equals(Object[] left, Object[] right) {
        if (left == right || left == null || right == null || left.length != right.length) return left == right;
        for (int index = 0; index < left.length; index++) {
            if (!Objects.equals(left[index], right[index])) return false;
        }
        return true;
    }

    public static int hashCode(Object[] array) {
        if (array == null) return 0;
        int hash = 1;
        for (Object element : array) hash = 31 * hash + (element == null ? 0 : element.hashCode());
        return hash;
    }

    public static boolean deepEquals(Object[] left, Object[] right) {
        return NestedArrays.equal(left, right);
    }

    public static int deepHashCode(Object[] array) {
        return NestedArrays.hash(array);
    }

    // Printing.

    public static String toString(int[] array) {
        return describe(array);
    }

    public static String toString(long[] array) {
        return describe(array);
    }

    public static String toString(short[] array) {
        return describe(array);
    }

    public static String toString(char[] array) {
        return describe(array);
    }

    public static String toString(byte[] array) {
        return describe(array);
    }

    public static String toString(double[] array) {
        return describe(array);
    }

    public static String toString(float[] array) {
        return describe(array);
    }

    public static String toString(boolean[] array) {
        return describe(array);
    }

    public static String toString(Object[] array) {
        return describe(array);
    }

    public static String deepToString(Object[] array) {
        return NestedArrays.describe(array, new ArrayList<Object>());
    }

    // What the overloads share.

    /** The elements of a collection in a new array that can hold any object. */
    static Object[] elementsOf(Collection<?> source) {
        Object[] elements = source.toArray();
        if (source.getClass() == ArrayList.class) return elements;
        return (Object[]) copy(elements, elements.length, 0, new Object[elements.length], elements.length);
    }

    static int indexOf(Object[] array, int length, Object target) {
        for (int index = 0; index < length; index++) {
            if (target == null ? array[index] == null : target.equals(array[index])) return index;
        }
        return -1;
    }

    static int bisect(int from, int to, int length, IntUnaryOperator compareWithKey) {
        Checks.arrayRange(from, to, length);
        int low = from;
        int high = to - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            int side = compareWithKey.applyAsInt(middle);
            if (side == 0) return middle;
            if (side < 0) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return -1 - low;
    }

    static String describe(Object array) {
        if (array == null) return "null";
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (int index = 0; index < Array.getLength(array); index++) text.add(String.valueOf(Array.get(array, index)));
        return text.toString();
    }

    private static int span(int from, int to) {
        if (from > to) throw new IllegalArgumentException(from + " > " + to);
        return to - from;
    }

    private static Object copy(Object source, int sourceLength, int from, Object copy, int length) {
        System.arraycopy(source, from, copy, 0, Math.min(sourceLength - from, length));
        return copy;
    }
}
