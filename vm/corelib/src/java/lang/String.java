package java.lang;

import java.io.Serializable;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.Comparator;
import java.util.Formatter;
import java.util.Locale;

/** Immutable UTF-16 text. */
public final class String implements Serializable, Comparable<String>, CharSequence {
    public static final Comparator<String> CASE_INSENSITIVE_ORDER = new CaseInsensitiveOrder();

    final char[] value;
    /** Zero until it is first asked for. */
    private int hash;

    public String() {
        value = new char[0];
    }

    public String(String original) {
        value = original.value;
        hash = original.hash;
    }

    public String(StringBuilder builder) {
        this(builder.toString());
    }

    public String(StringBuffer buffer) {
        this(buffer.toString());
    }

    public String(char[] chars) {
        value = chars.clone();
    }

    public String(char[] chars, int offset, int count) {
        Chars.checkCount(offset, count, chars.length);
        value = new char[count];
        System.arraycopy(chars, offset, value, 0, count);
    }

    public String(int[] codePoints, int offset, int count) {
        Chars.checkCount(offset, count, codePoints.length);
        StringBuilder text = new StringBuilder(count);
        for (int i = 0; i < count; i++) text.appendCodePoint(codePoints[offset + i]);
        value = text.toString().value;
    }

    public String(byte[] utf8) {
        this(utf8, 0, utf8.length);
    }

    public String(byte[] utf8, int offset, int count) {
        Chars.checkCount(offset, count, utf8.length);
        value = decodeUtf8(utf8, offset, offset + count);
    }

    public String(byte[] bytes, Charset charset) {
        this(bytes, 0, bytes.length, charset);
    }

    public String(byte[] bytes, int offset, int count, Charset charset) {
        Chars.checkCount(offset, count, bytes.length);
        value = charset.decodeBytes(bytes, offset, count).value;
    }

    public String(byte[] bytes, String charsetName) throws UnsupportedEncodingException {
        this(bytes, Charset.forEncoding(charsetName));
    }

    public String(byte[] bytes, int offset, int count, String charsetName) throws UnsupportedEncodingException {
        this(bytes, offset, count, Charset.forEncoding(charsetName));
    }

    private String(char[] chars, boolean takesOwnership) {
        value = chars;
    }

    /** Makes a string of an array that nobody will change again, without copying it. */
    static String owning(char[] chars) {
        return new String(chars, true);
    }

    // Making strings from other values.

    public static String valueOf(Object object) {
        return object == null ? "null" : object.toString();
    }

    public static String valueOf(char[] chars) {
        return new String(chars);
    }

    public static String valueOf(char[] chars, int offset, int count) {
        return new String(chars, offset, count);
    }

    public static String copyValueOf(char[] chars) {
        return new String(chars);
    }

    public static String copyValueOf(char[] chars, int offset, int count) {
        return new String(chars, offset, count);
    }

    public static String valueOf(boolean value) {
        return value ? "true" : "false";
    }

    public static String valueOf(char value) {
        return owning(new char[] {value});
    }

    public static String valueOf(int value) {
        return valueOf((long) value);
    }

    public static native String valueOf(long value);

    public static native String valueOf(float value);

    public static native String valueOf(double value);

    public static String format(String format, Object... arguments) {
        return new Formatter().format(format, arguments).toString();
    }

    public static String format(Locale locale, String format, Object... arguments) {
        return new Formatter().format(locale, format, arguments).toString();
    }

    public String formatted(Object... arguments) {
        return format(this, arguments);
    }

    public static String join(CharSequence delimiter, CharSequence... elements) {
        return join(delimiter, java.util.Arrays.asList(elements));
    }

    public static String join(CharSequence delimiter, Iterable<? extends CharSequence> elements) {
        String between = delimiter.toString();
        StringBuilder joined = new StringBuilder();
        String before = "";
        for (CharSequence element : elements) {
            joined.append(before).append(valueOf(element));
            before = between;
        }
        return joined.toString();
    }

    // Reading.

    public int length() {
        return value.length;
    }

    public boolean isEmpty() {
        return value.length == 0;
    }

    public boolean isBlank() {
        return leadingWhitespace() == value.length;
    }

    public char charAt(int index) {
        // The array checks the index anyway, and a handler costs nothing until it is needed.
        try {
            return value[index];
        } catch (ArrayIndexOutOfBoundsException outside) {
            throw Chars.badIndex(index, value.length);
        }
    }

    public int codePointAt(int index) {
        return Chars.codePointAt(value, index, value.length);
    }

    public int codePointBefore(int index) {
        return Chars.codePointBefore(value, index, value.length);
    }

    public int codePointCount(int begin, int end) {
        return Chars.codePointCount(value, begin, end, value.length);
    }

    public int offsetByCodePoints(int index, int offset) {
        if (index < 0 || index > value.length) throw new IndexOutOfBoundsException();
        for (; offset > 0 && index < value.length; offset--) index += Character.charCount(codePointAt(index));
        for (; offset < 0 && index > 0; offset++) index -= Character.charCount(codePointBefore(index));
        if (offset != 0) throw new IndexOutOfBoundsException();
        return index;
    }

    public char[] toCharArray() {
        return value.clone();
    }

    public void getChars(int begin, int end, char[] target, int offset) {
        Chars.getChars(value, begin, end, value.length, target, offset);
    }

    /** The text in UTF-8. */
    public native byte[] getBytes();

    public byte[] getBytes(Charset charset) {
        return charset.encodeString(this);
    }

    public byte[] getBytes(String charsetName) throws UnsupportedEncodingException {
        return getBytes(Charset.forEncoding(charsetName));
    }

    public String toString() {
        return this;
    }

    /** The string table's entry for this text, which is this very object if it had none. */
    public native String intern();

    // Comparing.

    public native boolean equals(Object other);

    public int hashCode() {
        int known = hash;
        return known != 0 ? known : (hash = computeHash());
    }

    public native int compareTo(String other);

    public boolean contentEquals(CharSequence other) {
        return equals(Chars.text(other));
    }

    public boolean equalsIgnoreCase(String other) {
        return other != null && value.length == other.value.length && compareToIgnoreCase(other) == 0;
    }

    public int compareToIgnoreCase(String other) {
        int shorter = Math.min(value.length, other.value.length);
        for (int i = 0; i < shorter; i++) {
            if (value[i] == other.value[i]) continue;
            int difference = foldedAt(i) - other.foldedAt(i);
            if (difference != 0) return difference;
        }
        return value.length - other.value.length;
    }

    public boolean regionMatches(int offset, String other, int otherOffset, int count) {
        return regionMatches(false, offset, other, otherOffset, count);
    }

    public boolean regionMatches(boolean ignoreCase, int offset, String other, int otherOffset, int count) {
        if (offset < 0 || offset > (long) value.length - count) return false;
        if (otherOffset < 0 || otherOffset > (long) other.value.length - count) return false;
        for (int i = 0; i < count; i++) {
            if (value[offset + i] == other.value[otherOffset + i]) continue;
            if (!ignoreCase || foldedAt(offset + i) != other.foldedAt(otherOffset + i)) return false;
        }
        return true;
    }

    // Searching.

    public boolean startsWith(String prefix) {
        return Chars.occursAt(value, 0, prefix.value);
    }

    public boolean startsWith(String prefix, int offset) {
        return Chars.occursAt(value, offset, prefix.value);
    }

    public boolean endsWith(String suffix) {
        return Chars.occursAt(value, value.length - suffix.value.length, suffix.value);
    }

    public boolean contains(CharSequence text) {
        return indexOf(text.toString()) >= 0;
    }

    public int indexOf(int codePoint) {
        return indexOf(codePoint, 0);
    }

    public int indexOf(int codePoint, int from) {
        if (codePoint == (char) codePoint) return Chars.indexOf(value, from, value.length, (char) codePoint);
        return Character.isValidCodePoint(codePoint) ? indexOf(Character.toString(codePoint), from) : -1;
    }

    public int indexOf(int codePoint, int begin, int end) {
        return substring(0, checkedEnd(begin, end)).indexOf(codePoint, begin);
    }

    public int indexOf(String text) {
        return Chars.indexOf(value, 0, value.length, text.value);
    }

    public int indexOf(String text, int from) {
        return Chars.indexOf(value, from, value.length, text.value);
    }

    public int indexOf(String text, int begin, int end) {
        return Chars.indexOf(value, begin, checkedEnd(begin, end), text.value);
    }

    public int lastIndexOf(int codePoint) {
        return lastIndexOf(codePoint, value.length);
    }

    public int lastIndexOf(int codePoint, int from) {
        if (Character.isSupplementaryCodePoint(codePoint)) return lastIndexOf(Character.toString(codePoint), from);
        for (int i = Math.min(from, value.length - 1); i >= 0; i--) {
            if (value[i] == codePoint) return i;
        }
        return -1;
    }

    public int lastIndexOf(String text) {
        return lastIndexOf(text, value.length);
    }

    public int lastIndexOf(String text, int from) {
        return Chars.lastIndexOf(value, value.length, text.value, from);
    }

    // Deriving new strings. As in Java, most give back this one when there is nothing to change.

    public String substring(int begin) {
        return substring(begin, value.length);
    }

    public String substring(int begin, int end) {
        Chars.checkRange(begin, end, value.length);
        if (end - begin == value.length) return this;
        return begin == end ? "" : Chars.slice(value, begin, end);
    }

    public CharSequence subSequence(int begin, int end) {
        return substring(begin, end);
    }

    public native String concat(String suffix);

    public String repeat(int count) {
        if (count < 0) throw new IllegalArgumentException("count is negative: " + count);
        if (count == 1) return this;
        if (count == 0 || value.length == 0) return "";
        if (count > Integer.MAX_VALUE / value.length) {
            throw new OutOfMemoryError("Required length exceeds implementation limit");
        }
        char[] chars = new char[value.length * count];
        System.arraycopy(value, 0, chars, 0, value.length);
        for (int filled = value.length; filled < chars.length; ) {
            int more = Math.min(filled, chars.length - filled);
            System.arraycopy(chars, 0, chars, filled, more);
            filled += more;
        }
        return owning(chars);
    }

    public String replace(char target, char replacement) {
        int first = target == replacement ? -1 : indexOf(target);
        if (first < 0) return this;
        char[] chars = value.clone();
        for (int i = first; i < chars.length; i++) {
            if (chars[i] == target) chars[i] = replacement;
        }
        return owning(chars);
    }

    public String replace(CharSequence target, CharSequence replacement) {
        String old = target.toString();
        String fresh = replacement.toString();
        int found = indexOf(old);
        if (found < 0) return this;
        StringBuilder result = new StringBuilder(value.length);
        int copied = 0;
        while (found >= 0) {
            result.appendChars(value, copied, found).append(fresh);
            copied = found + old.length();
            // An empty target occurs between all units, so the search has to step past one.
            found = found == value.length ? -1 : indexOf(old, Math.max(copied, found + 1));
        }
        return result.appendChars(value, copied, value.length).toString();
    }

    public String replaceAll(String pattern, String replacement) {
        return SimplePattern.of(pattern).replace(this, replacement, Integer.MAX_VALUE);
    }

    public String replaceFirst(String pattern, String replacement) {
        return SimplePattern.of(pattern).replace(this, replacement, 1);
    }

    public String[] split(String separator) {
        return split(separator, 0);
    }

    /** Splits around a literal or a simple pattern, such as {@code \s+}: see {@link SimplePattern}. */
    public String[] split(String separator, int limit) {
        return SimplePattern.of(separator).split(this, limit);
    }

    public native String toLowerCase();

    public native String toUpperCase();

    public String toLowerCase(Locale locale) {
        return toLowerCase();
    }

    public String toUpperCase(Locale locale) {
        return toUpperCase();
    }

    public String trim() {
        int begin = 0;
        int end = value.length;
        while (begin < end && value[begin] <= ' ') begin++;
        while (begin < end && value[end - 1] <= ' ') end--;
        return substring(begin, end);
    }

    public String strip() {
        return stripTrailing().stripLeading();
    }

    public String stripLeading() {
        return substring(leadingWhitespace());
    }

    public String stripTrailing() {
        int end = value.length;
        while (end > 0 && Character.isWhitespace(value[end - 1])) end--;
        return substring(0, end);
    }

    public String indent(int spaces) {
        return Indentation.shift(this, spaces);
    }

    public String stripIndent() {
        return Indentation.strip(this);
    }

    public <R> R transform(java.util.function.Function<? super String, ? extends R> function) {
        return function.apply(this);
    }

    int leadingWhitespace() {
        int count = 0;
        while (count < value.length && Character.isWhitespace(value[count])) count++;
        return count;
    }

    private int checkedEnd(int begin, int end) {
        Chars.checkRange(begin, end, value.length);
        return end;
    }

    /** The character that covers {@code index}, in a form that is the same for both its cases. */
    private int foldedAt(int index) {
        int codePoint = Character.isLowSurrogate(value[index]) ? codePointBefore(index + 1) : codePointAt(index);
        return Character.toLowerCase(Character.toUpperCase(codePoint));
    }

    private native int computeHash();

    private static native char[] decodeUtf8(byte[] bytes, int from, int to);

    private static final class CaseInsensitiveOrder implements Comparator<String> {
        public int compare(String left, String right) {
            return left.compareToIgnoreCase(right);
        }
    }
}
