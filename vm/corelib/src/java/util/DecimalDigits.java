package java.util;

/**
 * The decimal digits of a finite, non-negative double, to be rounded and laid out once.
 *
 * <p>Java rounds the shortest digits that identify the double, half up, and not its exact binary
 * value as C does: {@code %.2f} prints 1.005 as 1.01.
 */
final class DecimalDigits {
    /** From this power of ten down, {@code %g} turns to scientific notation. */
    private static final int SMALL_EXPONENT = -5;

    /** The first is not zero, unless the value is. Past {@code count} they are all zero. */
    private final char[] digits;
    private int count;
    /** The power of ten of the first digit. */
    private int exponent;

    DecimalDigits(double value) {
        String text = Double.toString(value);
        digits = text.toCharArray();
        int exponentMark = text.indexOf('E');
        int end = exponentMark < 0 ? digits.length : exponentMark;
        exponent = text.indexOf('.') - 1;
        if (exponentMark >= 0) exponent += Integer.parseInt(text.substring(exponentMark + 1));
        for (int index = 0; index < end; index++) {
            char digit = digits[index];
            if (digit == '0' && count == 0 && value != 0) {
                exponent--;
            } else if (digit != '.') {
                digits[count++] = digit;
            }
        }
    }

    /** As {@code %f}: with {@code places} digits after the point. */
    String fixed(int places, boolean forcePoint) {
        round(exponent + 1 + places);
        return layOut(exponent + 1, places, forcePoint);
    }

    /** As {@code %e}. */
    String scientific(int places, boolean forcePoint) {
        round(1 + places);
        int power = Math.abs(exponent);
        return layOut(1, places, forcePoint) + (exponent < 0 ? "e-" : "e+") + (power < 10 ? "0" : "") + power;
    }

    /** As {@code %g}: whichever notation suits the size. */
    String general(int significant) {
        round(significant);
        return exponent > SMALL_EXPONENT && exponent < significant
                ? fixed(significant - 1 - exponent, false)
                : scientific(significant - 1, false);
    }

    private void round(int kept) {
        if (kept >= count) return;
        boolean up = kept >= 0 && digits[kept] >= '5';
        count = Math.max(kept, 0);
        if (!up) return;
        while (count > 0 && digits[count - 1] == '9') count--;
        if (count > 0) {
            digits[count - 1]++;
        } else {
            digits[count++] = '1';
            exponent++;
        }
    }

    /** Writes the digits with the point before the one at index {@code point}. */
    private String layOut(int point, int places, boolean forcePoint) {
        int first = Math.min(point - 1, 0);
        char[] text = new char[point - first + (places > 0 || forcePoint ? 1 + places : 0)];
        int index = first;
        for (int column = 0; column < text.length; column++) {
            if (column == point - first) {
                text[column] = '.';
            } else {
                text[column] = index >= 0 && index < count ? digits[index] : '0';
                index++;
            }
        }
        return new String(text);
    }
}
