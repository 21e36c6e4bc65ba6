package java.lang;

/** Reads and writes integers of every width in any radix. */
final class Digits {
    private Digits() {}

    /** The digits of {@code value} taken as unsigned. An impossible radix means ten. */
    static native String unsigned(long value, int radix);

    /** Reads a number from {@code -max - 1} to {@code max}. */
    static long parse(String text, int radix, long max) {
        char[] chars = checkedChars(text, radix);
        boolean negative = chars[0] == '-';
        int start = negative || chars[0] == '+' ? 1 : 0;
        if (start == chars.length) throw badInput(text, radix);
        // The sum is kept negative, because that side of zero has room for one more.
        long limit = negative ? -max - 1 : -max;
        long limitBeforeDigit = limit / radix;
        long sum = 0;
        for (int i = start; i < chars.length; i++) {
            int digit = chars[i] - '0';
            if (digit < 0 || digit > 9) digit = Character.getNumericValue(chars[i]);
            if (digit < 0 || digit >= radix || sum < limitBeforeDigit) throw badInput(text, radix);
            sum *= radix;
            if (sum < limit + digit) throw badInput(text, radix);
            sum -= digit;
        }
        return negative ? sum : -sum;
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
        char[] chars = checkedChars(text, radix);
        if (chars[0] == '-') {
            throw new NumberFormatException("Illegal leading minus sign on unsigned string " + text + ".");
        }
        long sum = 0;
        for (int i = chars[0] == '+' && chars.length > 1 ? 1 : 0; i < chars.length; i++) {
            int digit = Character.digit(chars[i], radix);
            if (digit < 0) throw badInput(text, radix);
            if (Long.compareUnsigned(sum, Long.divideUnsigned(max - digit, radix)) > 0) {
                throw new NumberFormatException("String value " + text + " exceeds range of unsigned " + type + ".");
            }
            sum = sum * radix + digit;
        }
        return sum;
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

    private static char[] checkedChars(String text, int radix) {
        if (text == null) throw new NumberFormatException("Cannot parse null string");
        if (radix < Character.MIN_RADIX) throw badRadix(radix, "less than Character.MIN_RADIX");
        if (radix > Character.MAX_RADIX) throw badRadix(radix, "greater than Character.MAX_RADIX");
        if (text.isEmpty()) throw badInput(text, radix);
        return text.value;
    }

    private static NumberFormatException badRadix(int radix, String problem) {
        return new NumberFormatException("radix " + radix + " " + problem);
    }

    private static NumberFormatException badInput(String text, int radix) {
        return new NumberFormatException("For input string: \"" + text + "\"" + (radix == 10 ? "" : " under radix " + radix));
    }
}
