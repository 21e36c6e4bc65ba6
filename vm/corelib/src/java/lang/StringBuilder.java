package java.lang;

import java.io.Serializable;
import java.util.Objects;

/** Growable text. String concatenation is lowered to it, so its hot methods are native. */
public final class StringBuilder implements Serializable, Comparable<StringBuilder>, CharSequence, Appendable {
    private static final int SPARE_CAPACITY = 16;

    private char[] value;
    private int count;

    public StringBuilder() {
        value = new char[SPARE_CAPACITY];
    }

    public StringBuilder(int capacity) {
        value = new char[capacity];
    }

    public StringBuilder(String text) {
        value = new char[text.length() + SPARE_CAPACITY];
        append(text);
    }

    public StringBuilder(CharSequence text) {
        this(Chars.text(text));
    }

    // Appending.

    public native StringBuilder append(String text);

    public native StringBuilder append(int number);

    public native StringBuilder append(long number);

    public native StringBuilder append(float number);

    public native StringBuilder append(double number);

    public StringBuilder append(char c) {
        int end = count;
        if (end == value.length) reserve(1);
        value[end] = c;
        count = end + 1;
        return this;
    }

    public StringBuilder append(boolean truth) {
        return append(String.valueOf(truth));
    }

    public StringBuilder append(Object object) {
        return append(String.valueOf(object));
    }

    public StringBuilder append(StringBuffer text) {
        return append((Object) text);
    }

    public StringBuilder append(CharSequence text) {
        if (text instanceof StringBuilder other) return appendChars(other.value, 0, other.count);
        return append(text == null ? "null" : Chars.text(text));
    }

    public StringBuilder append(CharSequence text, int start, int end) {
        if (text == null) text = "null";
        Objects.checkFromToIndex(start, end, text.length());
        if (text instanceof String string) return appendChars(string.value, start, end);
        for (int i = start; i < end; i++) append(text.charAt(i));
        return this;
    }

    public StringBuilder append(char[] chars) {
        return appendChars(chars, 0, chars.length);
    }

    public StringBuilder append(char[] chars, int offset, int length) {
        Objects.checkFromToIndex(offset, offset + length, chars.length);
        return appendChars(chars, offset, offset + length);
    }

    public StringBuilder appendCodePoint(int codePoint) {
        return Character.isBmpCodePoint(codePoint) ? append((char) codePoint) : append(Character.toChars(codePoint));
    }

    public StringBuilder repeat(CharSequence text, int times) {
        return append((text == null ? "null" : Chars.text(text)).repeat(times));
    }

    public StringBuilder repeat(int codePoint, int times) {
        return repeat(Character.toString(codePoint), times);
    }

    // Editing.

    public StringBuilder insert(int offset, String text) {
        Chars.checkRange(offset, count, count);
        return replace(offset, offset, String.valueOf(text));
    }

    public StringBuilder insert(int offset, Object object) {
        return insert(offset, String.valueOf(object));
    }

    public StringBuilder insert(int offset, char[] chars) {
        return insert(offset, String.valueOf(chars));
    }

    public StringBuilder insert(int offset, char[] chars, int from, int length) {
        return insert(offset, String.valueOf(chars, from, length));
    }

    public StringBuilder insert(int offset, char c) {
        return insert(offset, String.valueOf(c));
    }

    public StringBuilder insert(int offset, long number) {
        return insert(offset, String.valueOf(number));
    }

    public StringBuilder insert(int offset, float number) {
        return insert(offset, String.valueOf(number));
    }

    public StringBuilder insert(int offset, double number) {
        return insert(offset, String.valueOf(number));
    }

    public StringBuilder delete(int start, int end) {
        return replace(start, end, "");
    }

    public StringBuilder deleteCharAt(int index) {
        if (index < 0 || index >= count) throw Chars.badIndex(index, count);
        count--;
        if (index < count) System.arraycopy(value, index + 1, value, index, count - index);
        return this;
    }

    public StringBuilder replace(int start, int end, String text) {
        if (end > count) end = count;
        Chars.checkRange(start, end, count);
        int length = text.length();
        int growth = length - (end - start);
        if (growth > 0) reserve(growth);
        System.arraycopy(value, end, value, end + growth, count - end);
        System.arraycopy(text.value, 0, value, start, length);
        count += growth;
        return this;
    }

    public void setCharAt(int index, char c) {
        if (index < 0 || index >= count) throw Chars.badIndex(index, count);
        value[index] = c;
    }

    public void setLength(int length) {
        if (length < 0) throw new StringIndexOutOfBoundsException(length);
        if (length > count) repeat("\0", length - count);
        count = length;
    }

    /** Reverses the characters; a surrogate pair stays a pair. */
    public StringBuilder reverse() {
        char[] chars = value;
        int allBits = 0;
        for (int low = 0, high = count - 1; low < high; low++, high--) {
            char first = chars[low];
            char last = chars[high];
            chars[low] = last;
            chars[high] = first;
            allBits |= first | last;
        }
        if (allBits >= Character.MIN_SURROGATE) restoreSurrogatePairs();
        return this;
    }

    public void ensureCapacity(int capacity) {
        if (capacity > count) reserve(capacity - count);
    }

    public void trimToSize() {
        value = toString().value;
    }

    // Reading.

    public int length() {
        return count;
    }

    public boolean isEmpty() {
        return count == 0;
    }

    public int capacity() {
        return value.length;
    }

    public char charAt(int index) {
        if (index < 0 || index >= count) throw Chars.badIndex(index, count);
        return value[index];
    }

    public int codePointAt(int index) {
        return Chars.codePointAt(value, index, count);
    }

    public int codePointBefore(int index) {
        return Chars.codePointBefore(value, index, count);
    }

    public int codePointCount(int start, int end) {
        return Chars.codePointCount(value, start, end, count);
    }

    public void getChars(int start, int end, char[] target, int offset) {
        Chars.getChars(value, start, end, count, target, offset);
    }

    public int indexOf(String text) {
        return indexOf(text, 0);
    }

    public int indexOf(String text, int from) {
        return Chars.indexOf(value, from, count, text.value);
    }

    public int lastIndexOf(String text) {
        return lastIndexOf(text, count);
    }

    public int lastIndexOf(String text, int from) {
        return Chars.lastIndexOf(value, count, text.value, from);
    }

    public String substring(int start) {
        return substring(start, count);
    }

    public String substring(int start, int end) {
        Chars.checkRange(start, end, count);
        return Chars.slice(value, start, end);
    }

    public CharSequence subSequence(int start, int end) {
        return substring(start, end);
    }

    public int compareTo(StringBuilder other) {
        return toString().compareTo(other.toString());
    }

    public String toString() {
        return Chars.slice(value, 0, count);
    }

    StringBuilder appendChars(char[] chars, int from, int to) {
        int length = to - from;
        if (length > value.length - count) reserve(length);
        System.arraycopy(chars, from, value, count, length);
        count += length;
        return this;
    }

    private void restoreSurrogatePairs() {
        for (int i = 0; i + 1 < count; i++) {
            char low = value[i];
            if (Character.isSurrogatePair(value[i + 1], low)) {
                value[i] = value[i + 1];
                value[++i] = low;
            }
        }
    }

    /** Makes room for {@code more} units after the last. */
    private native void reserve(int more);
}
