package java.lang;

import java.io.Serializable;

/** A boxed {@code char}, and functions on {@code char}s. */
public final class Character implements Serializable, Comparable<Character> {
    public static final char MIN_VALUE = 0;
    public static final char MAX_VALUE = 0xffff;
    public static final int MIN_RADIX = 2;
    public static final int MAX_RADIX = 36;
    public static final char MIN_HIGH_SURROGATE = 0xd800;
    public static final char MAX_HIGH_SURROGATE = 0xdbff;
    public static final char MIN_LOW_SURROGATE = 0xdc00;
    public static final char MAX_LOW_SURROGATE = 0xdfff;
    public static final char MIN_SURROGATE = MIN_HIGH_SURROGATE;
    public static final char MAX_SURROGATE = MAX_LOW_SURROGATE;
    public static final int MIN_CODE_POINT = 0;
    public static final int MIN_SUPPLEMENTARY_CODE_POINT = 0x10000;
    public static final int MAX_CODE_POINT = 0x10ffff;
    public static final int SIZE = 16;
    public static final int BYTES = 2;
    public static final Class<Character> TYPE = new Class<>("char");

    // Unicode's general categories, which getType returns.
    public static final byte UNASSIGNED = 0;
    public static final byte UPPERCASE_LETTER = 1;
    public static final byte LOWERCASE_LETTER = 2;
    public static final byte TITLECASE_LETTER = 3;
    public static final byte MODIFIER_LETTER = 4;
    public static final byte OTHER_LETTER = 5;
    public static final byte NON_SPACING_MARK = 6;
    public static final byte ENCLOSING_MARK = 7;
    public static final byte COMBINING_SPACING_MARK = 8;
    public static final byte DECIMAL_DIGIT_NUMBER = 9;
    public static final byte LETTER_NUMBER = 10;
    public static final byte OTHER_NUMBER = 11;
    public static final byte SPACE_SEPARATOR = 12;
    public static final byte LINE_SEPARATOR = 13;
    public static final byte PARAGRAPH_SEPARATOR = 14;
    public static final byte CONTROL = 15;
    public static final byte FORMAT = 16;
    public static final byte PRIVATE_USE = 18;
    public static final byte SURROGATE = 19;
    public static final byte DASH_PUNCTUATION = 20;
    public static final byte START_PUNCTUATION = 21;
    public static final byte END_PUNCTUATION = 22;
    public static final byte CONNECTOR_PUNCTUATION = 23;
    public static final byte OTHER_PUNCTUATION = 24;
    public static final byte MATH_SYMBOL = 25;
    public static final byte CURRENCY_SYMBOL = 26;
    public static final byte MODIFIER_SYMBOL = 27;
    public static final byte OTHER_SYMBOL = 28;
    public static final byte INITIAL_QUOTE_PUNCTUATION = 29;
    public static final byte FINAL_QUOTE_PUNCTUATION = 30;

    private static final int ASCII_END = 128;

    private final char value;

    public Character(char value) {
        this.value = value;
    }

    public static Character valueOf(char value) {
        return value < ASCII_END ? Cache.BOXES[value] : new Character(value);
    }

    public static String toString(char value) {
        return String.valueOf(value);
    }

    public static String toString(int codePoint) {
        return String.owning(toChars(codePoint));
    }

    public static int hashCode(char value) {
        return value;
    }

    public static int compare(char left, char right) {
        return left - right;
    }

    // Kinds of character. A char widens to its code point, so each test is written once. ASCII needs no table.

    public static native int getType(int codePoint);

    public static boolean isDigit(int c) {
        return c < ASCII_END ? c >= '0' && c <= '9' : getType(c) == DECIMAL_DIGIT_NUMBER;
    }

    public static boolean isLetter(int c) {
        return c < ASCII_END ? (c | ' ') >= 'a' && (c | ' ') <= 'z' : isOfType(c, UPPERCASE_LETTER, OTHER_LETTER);
    }

    public static boolean isLetterOrDigit(int c) {
        return isLetter(c) || isDigit(c);
    }

    public static boolean isAlphabetic(int c) {
        return c < ASCII_END ? isLetter(c) : hasAlphabeticProperty(c);
    }

    public static boolean isUpperCase(int c) {
        return c < ASCII_END ? c >= 'A' && c <= 'Z' : hasUppercaseProperty(c);
    }

    public static boolean isLowerCase(int c) {
        return c < ASCII_END ? c >= 'a' && c <= 'z' : hasLowercaseProperty(c);
    }

    public static boolean isTitleCase(int c) {
        return getType(c) == TITLECASE_LETTER;
    }

    public static boolean isWhitespace(int c) {
        if (c < ASCII_END) return c <= ' ' && (c >= 0x1c || c >= '\t' && c <= '\r');
        boolean isNoBreak = c == 0xa0 || c == 0x2007 || c == 0x202f;
        return !isNoBreak && isSpaceChar(c);
    }

    public static boolean isSpaceChar(int c) {
        return isOfType(c, SPACE_SEPARATOR, PARAGRAPH_SEPARATOR);
    }

    public static boolean isISOControl(int c) {
        return getType(c) == CONTROL;
    }

    public static boolean isDefined(int c) {
        return getType(c) != UNASSIGNED;
    }

    public static boolean isJavaIdentifierStart(int c) {
        if (isLetter(c)) return true;
        int type = getType(c);
        return type == LETTER_NUMBER || type == CURRENCY_SYMBOL || type == CONNECTOR_PUNCTUATION;
    }

    public static boolean isJavaIdentifierPart(int c) {
        if (isJavaIdentifierStart(c) || isDigit(c)) return true;
        int type = getType(c);
        return type == NON_SPACING_MARK || type == COMBINING_SPACING_MARK || type == FORMAT
                || type == CONTROL && !isWhitespace(c);
    }

    // Cases and digits.

    public static char toUpperCase(char c) {
        return (char) toUpperCase((int) c);
    }

    public static char toLowerCase(char c) {
        return (char) toLowerCase((int) c);
    }

    public static int toUpperCase(int c) {
        return c >= ASCII_END ? upperCaseOf(c) : c >= 'a' && c <= 'z' ? c - ('a' - 'A') : c;
    }

    public static int toLowerCase(int c) {
        return c >= ASCII_END ? lowerCaseOf(c) : c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c;
    }

    public static int digit(int c, int radix) {
        int digit = getNumericValue(c);
        return digit < radix && radix >= MIN_RADIX && radix <= MAX_RADIX ? digit : -1;
    }

    /** The value of a decimal digit of any script, 10 to 35 for a Latin letter, or else -1. */
    public static int getNumericValue(int c) {
        return c >= '0' && c <= '9' ? c - '0' : digitValueOf(c);
    }

    public static char forDigit(int digit, int radix) {
        if (digit < 0 || digit >= radix || radix < MIN_RADIX || radix > MAX_RADIX) return 0;
        return (char) (digit < 10 ? '0' + digit : 'a' + digit - 10);
    }

    // Code points and surrogates.

    public static boolean isValidCodePoint(int codePoint) {
        return codePoint >= MIN_CODE_POINT && codePoint <= MAX_CODE_POINT;
    }

    public static boolean isBmpCodePoint(int codePoint) {
        return codePoint == (char) codePoint;
    }

    public static boolean isSupplementaryCodePoint(int codePoint) {
        return codePoint >= MIN_SUPPLEMENTARY_CODE_POINT && codePoint <= MAX_CODE_POINT;
    }

    public static boolean isSurrogate(char c) {
        return c >= MIN_SURROGATE && c <= MAX_SURROGATE;
    }

    public static boolean isHighSurrogate(char c) {
        return c >= MIN_HIGH_SURROGATE && c <= MAX_HIGH_SURROGATE;
    }

    public static boolean isLowSurrogate(char c) {
        return c >= MIN_LOW_SURROGATE && c <= MAX_LOW_SURROGATE;
    }

    public static boolean isSurrogatePair(char high, char low) {
        return isHighSurrogate(high) && isLowSurrogate(low);
    }

    public static int charCount(int codePoint) {
        return codePoint >= MIN_SUPPLEMENTARY_CODE_POINT ? 2 : 1;
    }

    public static int toCodePoint(char high, char low) {
        return MIN_SUPPLEMENTARY_CODE_POINT + ((high - MIN_HIGH_SURROGATE) << 10) + (low - MIN_LOW_SURROGATE);
    }

    public static char highSurrogate(int codePoint) {
        return (char) (MIN_HIGH_SURROGATE + ((codePoint - MIN_SUPPLEMENTARY_CODE_POINT) >> 10));
    }

    public static char lowSurrogate(int codePoint) {
        return (char) (MIN_LOW_SURROGATE + (codePoint & 0x3ff));
    }

    public static char[] toChars(int codePoint) {
        if (isBmpCodePoint(codePoint)) return new char[] {(char) codePoint};
        if (isValidCodePoint(codePoint)) return new char[] {highSurrogate(codePoint), lowSurrogate(codePoint)};
        throw new IllegalArgumentException(String.format("Not a valid Unicode code point: 0x%X", codePoint));
    }

    public static int codePointAt(CharSequence text, int index) {
        char first = text.charAt(index);
        boolean isPair = index + 1 < text.length() && isSurrogatePair(first, text.charAt(index + 1));
        return isPair ? toCodePoint(first, text.charAt(index + 1)) : first;
    }

    public static int codePointAt(char[] chars, int index) {
        return Chars.codePointAt(chars, index, chars.length);
    }

    public static int codePointCount(CharSequence text, int begin, int end) {
        return Chars.text(text).codePointCount(begin, end);
    }

    public static char reverseBytes(char c) {
        return (char) (c << 8 | c >> 8);
    }

    // The box.

    public char charValue() {
        return value;
    }

    public int compareTo(Character other) {
        return compare(value, other.value);
    }

    public boolean equals(Object other) {
        return other instanceof Character that && value == that.value;
    }

    public int hashCode() {
        return value;
    }

    public String toString() {
        return String.valueOf(value);
    }

    private static boolean isOfType(int c, int first, int last) {
        int type = getType(c);
        return type >= first && type <= last;
    }

    private static native boolean hasAlphabeticProperty(int c);

    private static native boolean hasUppercaseProperty(int c);

    private static native boolean hasLowercaseProperty(int c);

    private static native int digitValueOf(int c);

    private static native int upperCaseOf(int c);

    private static native int lowerCaseOf(int c);

    /** The shared boxes, made when the first is needed. */
    private static final class Cache {
        static final Character[] BOXES = new Character[128];

        static {
            for (int i = 0; i < BOXES.length; i++) BOXES[i] = new Character((char) i);
        }
    }
}
