package java.util;

/** Equality, hashing and printing that look inside arrays, at any depth. */
final class NestedArrays {
    private NestedArrays() {}

    static boolean equal(Object left, Object right) {
        if (left == right || left == null || right == null) return left == right;
        if (left instanceof Object[] lefts && right instanceof Object[] rights) {
            boolean same = lefts.length == rights.length;
            for (int index = 0; same && index < lefts.length; index++) same = equal(lefts[index], rights[index]);
            return same;
        }
        return isArray(left) && left.getClass() == right.getClass()
                ? PrimitiveArrays.equal(left, right)
                : left.equals(right);
    }

    static int hash(Object value) {
        if (!(value instanceof Object[] elements)) {
            return isArray(value) ? PrimitiveArrays.hash(value) : Objects.hashCode(value);
        }
        int hash = 1;
        for (Object element : elements) hash = 31 * hash + hash(element);
        return hash;
    }

    /** Prints {@code value}, which lies within the {@code enclosing} arrays. */
    static String describe(Object value, List<Object> enclosing) {
        if (!(value instanceof Object[] elements)) {
            return isArray(value) ? Arrays.describe(value) : String.valueOf(value);
        }
        if (enclosing.contains(value)) return "[...]";
        enclosing.add(value);
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (Object element : elements) text.add(describe(element, enclosing));
        enclosing.removeLast();
        return text.toString();
    }

    private static boolean isArray(Object value) {
        return value != null && value.getClass().isArray();
    }
}
