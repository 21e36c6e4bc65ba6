package java.util;

/** Turns one argument into text, as a {@link FormatSpecifier} asks. */
final class FormatConversion {
    private static final int DEFAULT_PRECISION = 6;

    private FormatConversion() {}

    static void append(StringBuilder text, FormatSpecifier specifier, Object argument) {
        String converted = convert(specifier, argument);
        if (specifier.upperCase) converted = converted.toUpperCase();
        int padding = specifier.width - converted.length();
        if (padding <= 0) {
            text.append(converted);
        } else if (specifier.has(FormatSpecifier.LEFT)) {
            text.append(converted).append(" ".repeat(padding));
        } else {
            text.append(" ".repeat(padding)).append(converted);
        }
    }

    private static String convert(FormatSpecifier specifier, Object argument) {
        return switch (specifier.conversion) {
            case '%' -> "%";
            case 'n' -> "\n";
            case 'b' -> cut(specifier, String.valueOf(argument != null && !Boolean.FALSE.equals(argument)));
            case 's' -> string(specifier, argument);
            default -> argument == null ? cut(specifier, "null") : convertValue(specifier, argument);
        };
    }

    private static String convertValue(FormatSpecifier specifier, Object argument) {
        return switch (specifier.conversion) {
            case 'h' -> cut(specifier, Integer.toHexString(argument.hashCode()));
            case 'c' -> character(specifier, argument);
            case 'd' -> decimal(specifier, argument);
            case 'o', 'x' -> unsigned(specifier, argument);
            default -> floatingPoint(specifier, argument);
        };
    }

    private static String string(FormatSpecifier specifier, Object argument) {
        specifier.refuse(FormatSpecifier.ALTERNATE);
        String text = String.valueOf(argument);
        return cut(specifier, text == null ? "null" : text);
    }

    private static String cut(FormatSpecifier specifier, String text) {
        return specifier.precision == FormatSpecifier.ABSENT || specifier.precision >= text.length()
                ? text
                : text.substring(0, specifier.precision);
    }

    private static String character(FormatSpecifier specifier, Object argument) {
        if (argument instanceof Character) return argument.toString();
        if (bitsOf(specifier, argument) == Long.SIZE) throw mismatch(specifier, argument);
        int codePoint = ((Number) argument).intValue();
        if (!Character.isValidCodePoint(codePoint)) throw new IllegalFormatCodePointException(codePoint);
        return Character.toString(codePoint);
    }

    private static String decimal(FormatSpecifier specifier, Object argument) {
        bitsOf(specifier, argument);
        String digits = argument.toString();
        boolean negative = digits.charAt(0) == '-';
        return signed(specifier, negative, negative ? digits.substring(1) : digits, true);
    }

    private static String unsigned(FormatSpecifier specifier, Object argument) {
        long mask = -1L >>> Long.SIZE - bitsOf(specifier, argument);
        specifier.refuse(FormatSpecifier.SIGNS);
        long value = ((Number) argument).longValue() & mask;
        boolean hex = specifier.conversion == 'x';
        String prefix = !specifier.has(FormatSpecifier.ALTERNATE) ? "" : hex ? "0x" : "0";
        return padWithZeros(specifier, prefix, hex ? Long.toHexString(value) : Long.toOctalString(value));
    }

    /** The width of an integer argument's type. Any other argument is refused. */
    private static int bitsOf(FormatSpecifier specifier, Object argument) {
        if (argument instanceof Integer) return Integer.SIZE;
        if (argument instanceof Long) return Long.SIZE;
        if (argument instanceof Short) return Short.SIZE;
        if (argument instanceof Byte) return Byte.SIZE;
        throw mismatch(specifier, argument);
    }

    private static String floatingPoint(FormatSpecifier specifier, Object argument) {
        if (!(argument instanceof Double || argument instanceof Float)) throw mismatch(specifier, argument);
        double value = ((Number) argument).doubleValue();
        if (Double.isNaN(value)) return "NaN";
        boolean negative = Double.doubleToRawLongBits(value) < 0;
        if (Double.isInfinite(value)) return signed(specifier, negative, "Infinity", false);
        DecimalDigits digits = new DecimalDigits(Math.abs(value));
        int precision = specifier.precision == FormatSpecifier.ABSENT ? DEFAULT_PRECISION : specifier.precision;
        boolean forcePoint = specifier.has(FormatSpecifier.ALTERNATE);
        String magnitude = switch (specifier.conversion) {
            case 'f' -> digits.fixed(precision, forcePoint);
            case 'e' -> digits.scientific(precision, forcePoint);
            default -> digits.general(Math.max(precision, 1));
        };
        return signed(specifier, negative, magnitude, true);
    }

    private static String signed(FormatSpecifier specifier, boolean negative, String magnitude, boolean finite) {
        if (specifier.has(FormatSpecifier.GROUPS)) magnitude = groupThousands(magnitude);
        String sign = specifier.has(FormatSpecifier.PLUS) ? "+" : specifier.has(FormatSpecifier.SPACE) ? " " : "";
        if (negative && specifier.has(FormatSpecifier.PARENTHESES)) {
            sign = "(";
            magnitude += ")";
        } else if (negative) {
            sign = "-";
        }
        return finite ? padWithZeros(specifier, sign, magnitude) : sign + magnitude;
    }

    private static String groupThousands(String number) {
        int wholeDigits = 0;
        while (wholeDigits < number.length() && Character.isDigit(number.charAt(wholeDigits))) wholeDigits++;
        StringBuilder grouped = new StringBuilder(number);
        for (int place = wholeDigits - 3; place > 0; place -= 3) grouped.insert(place, ',');
        return grouped.toString();
    }

    private static String padWithZeros(FormatSpecifier specifier, String prefix, String digits) {
        int zeros = specifier.has(FormatSpecifier.ZEROS) ? specifier.width - prefix.length() - digits.length() : 0;
        if (zeros > 0) return prefix + "0".repeat(zeros) + digits;
        return prefix.isEmpty() ? digits : prefix + digits;
    }

    private static IllegalFormatException mismatch(FormatSpecifier specifier, Object argument) {
        return new IllegalFormatConversionException(specifier.conversion, argument.getClass());
    }
}
