package java.lang.reflect;

/** Makes and reads arrays whose type is known only at run time. */
public final class Array {
    private Array() {}

    public static Object newInstance(Class<?> elementType, int length) {
        return allocate(arrayOf(elementType), length);
    }

    /** Makes nested arrays. The compiler lowers {@code new int[a][b]} to this. */
    public static Object newInstance(Class<?> elementType, int... lengths) {
        if (lengths.length == 0) throw new IllegalArgumentException("Empty dimensions array");
        Class<?> type = elementType;
        for (int length : lengths) {
            if (length < 0) throw new NegativeArraySizeException(String.valueOf(length));
            type = arrayOf(type);
        }
        return allocateNested(type, lengths, 0);
    }

    /** Not in Java: an empty array of the same class as {@code model}, in one step. */
    public static native Object[] newInstanceLike(Object[] model, int length);

    public static native int getLength(Object array);

    public static Object get(Object array, int index) {
        if (index < 0 || index >= getLength(array)) throw new ArrayIndexOutOfBoundsException();
        if (array instanceof Object[] objects) return objects[index];
        if (array instanceof int[] ints) return ints[index];
        if (array instanceof long[] longs) return longs[index];
        if (array instanceof double[] doubles) return doubles[index];
        if (array instanceof float[] floats) return floats[index];
        if (array instanceof char[] chars) return chars[index];
        if (array instanceof short[] shorts) return shorts[index];
        if (array instanceof byte[] bytes) return bytes[index];
        return ((boolean[]) array)[index];
    }

    public static void set(Object array, int index, Object value) {
        if (index < 0 || index >= getLength(array)) throw new ArrayIndexOutOfBoundsException();
        Class<?> type = array.getClass().getComponentType();
        if (array instanceof Object[] objects) {
            if (value != null && !type.isInstance(value)) {
                throw new IllegalArgumentException("array element type mismatch");
            }
            objects[index] = value;
            return;
        }
        long bits = Boxes.toBits(value, type);
        if (array instanceof int[] ints) ints[index] = (int) bits;
        else if (array instanceof long[] longs) longs[index] = bits;
        else if (array instanceof double[] doubles) doubles[index] = Double.longBitsToDouble(bits);
        else if (array instanceof float[] floats) floats[index] = Float.intBitsToFloat((int) bits);
        else if (array instanceof char[] chars) chars[index] = (char) bits;
        else if (array instanceof short[] shorts) shorts[index] = (short) bits;
        else if (array instanceof byte[] bytes) bytes[index] = (byte) bits;
        else ((boolean[]) array)[index] = bits != 0;
    }

    private static Object allocateNested(Class<?> type, int[] lengths, int depth) {
        Object array = allocate(type, lengths[depth]);
        if (depth + 1 < lengths.length) {
            Object[] rows = (Object[]) array;
            Class<?> rowType = type.getComponentType();
            for (int i = 0; i < rows.length; i++) rows[i] = allocateNested(rowType, lengths, depth + 1);
        }
        return array;
    }

    private static Class<?> arrayOf(Class<?> elementType) {
        if (elementType == void.class) throw new IllegalArgumentException();
        return elementType.arrayType();
    }

    private static native Object allocate(Class<?> arrayType, int length);
}
