package java.lang;

/** Reads and writes integers of every width in any radix. */
final class Digits {
    private Digits() {}

    /** The digits of {@code value} taken as unsigned. An impossible radix means ten. */
    static native String unsigned(long value, int radix);

    /** Reads a number from {@code -max - 1} to {@code max}. */
    static long parse(String text, int radix, long max) {
        checkArguments(text, radix);
        return parseSigned(text, radix, max);
    }

    /** Reads a {@code byte} or a {@code short}, whose overflow has a message of its own. */
    static int parseNarrow(String text, int radix, int max) {
        int value = Integer.parseInt(text, radix);
        if (value > max || value < -max - 1) {
            throw new NumberFormatException("Value out of range. Value:\"" + text + "\" Radix:" + radix);
        }
        return value;
    }

    static long parseUnsigned(String text, int radix, long max, String type) {
        checkArguments(text, radix);
        if (text.startsWith("-")) {
            throw new NumberFormatException("Illegal leading minus sign on unsigned string " + text + ".");
        }
        return parseMagnitude(text, radix, max, type);
    }

    /** Reads a number whose prefix ({@code 0x}, {@code #} or {@code 0}) gives its radix. */
    static long decode(String text, long max) {
        if (text.isEmpty()) throw new NumberFormatException("Zero length string");
        boolean negative = text.startsWith("-");
        String digits = negative || text.startsWith("+") ? text.substring(1) : text;
        int hexPrefix = digits.startsWith("0x") || digits.startsWith("0X") ? 2 : digits.startsWith("#") ? 1 : 0;
        int radix = hexPrefix > 0 ? 16 : digits.startsWith("0") && digits.length() > 1 ? 8 : 10;
        digits = digits.substring(radix == 8 ? 1 : hexPrefix);
        if (digits.startsWith("-") || digits.startsWith("+")) {
            throw new NumberFormatException("Sign character in wrong position");
        }
        return parse(negative ? "-" + digits : digits, radix, max);
    }

    private static void checkArguments(String text, int radix) {
        if (text == null) throw new NumberFormatException("Cannot parse null string");
        if (radix < Character.MIN_RADIX) throw badRadix(radix, "less than Character.MIN_RADIX");
        if (radix > Character.MAX_RADIX) throw badRadix(radix, "greater than Character.MAX_RADIX");
    }

    private static NumberFormatException badRadix(int radix, String problem) {
        return new NumberFormatException("radix " + radix + " " + problem);
    }

    private static native long parseSigned(String text, int radix, long max);

    private static native long parseMagnitude(String text, int radix, long unsignedMax, String type);
}
