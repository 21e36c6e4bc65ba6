package java.lang;

import java.util.Objects;

/** What {@link String} and {@link StringBuilder} share: bounds checks and bulk work on arrays. */
final class Chars {
    private Chars() {}

    /** A string of the units from {@code from} up to {@code to}. */
    static native String slice(char[] chars, int from, int to);

    /** Where {@code target} first occurs between {@code from} and {@code to}, or -1. */
    static native int indexOf(char[] chars, int from, int to, char[] target);

    static native int indexOf(char[] chars, int from, int to, char target);

    /** Whether {@code target} occurs at {@code offset}, which may be out of bounds. */
    static native boolean occursAt(char[] chars, int offset, char[] target);

    static int lastIndexOf(char[] chars, int length, char[] target, int from) {
        for (int i = Math.min(from, length - target.length); i >= 0; i--) {
            if (occursAt(chars, i, target)) return i;
        }
        return -1;
    }

    static int codePointAt(char[] chars, int index, int length) {
        if (index < 0 || index >= length) throw badIndex(index, length);
        char first = chars[index];
        boolean isPair = index + 1 < length && Character.isSurrogatePair(first, chars[index + 1]);
        return isPair ? Character.toCodePoint(first, chars[index + 1]) : first;
    }

    static int codePointBefore(char[] chars, int index, int length) {
        if (index < 1 || index > length) throw badIndex(index - 1, length);
        char last = chars[index - 1];
        boolean isPair = index > 1 && Character.isSurrogatePair(chars[index - 2], last);
        return isPair ? Character.toCodePoint(chars[index - 2], last) : last;
    }

    static int codePointCount(char[] chars, int from, int to, int length) {
        Objects.checkFromToIndex(from, to, length);
        int count = 0;
        for (int i = from; i < to; i += Character.charCount(codePointAt(chars, i, to))) count++;
        return count;
    }

    static void getChars(char[] chars, int from, int to, int length, char[] target, int offset) {
        checkRange(from, to, length);
        checkCount(offset, to - from, target.length);
        System.arraycopy(chars, from, target, offset, to - from);
    }

    /** The units of any sequence, read without trusting its {@code toString}. */
    static String text(CharSequence sequence) {
        if (sequence instanceof String || sequence instanceof StringBuilder) return sequence.toString();
        char[] chars = new char[sequence.length()];
        for (int i = 0; i < chars.length; i++) chars[i] = sequence.charAt(i);
        return String.owning(chars);
    }

    static void checkRange(int from, int to, int length) {
        if (from < 0 || from > to || to > length) throw badRange(from, to, length);
    }

    static void checkCount(int from, int count, int length) {
        if (from < 0 || count < 0 || from > length - count) {
            throw outOfBounds("Range [" + from + ", " + from + " + " + count + ")", length);
        }
    }

    static StringIndexOutOfBoundsException badIndex(int index, int length) {
        return outOfBounds("Index " + index, length);
    }

    private static StringIndexOutOfBoundsException badRange(int from, int to, int length) {
        return outOfBounds("Range [" + from + ", " + to + ")", length);
    }

    private static StringIndexOutOfBoundsException outOfBounds(String what, int length) {
        return new StringIndexOutOfBoundsException(what + " out of bounds for length " + length);
    }
}
