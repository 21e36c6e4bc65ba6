package java.util;

/** One {@code %[index$][flags][width][.precision]conversion} of a format string, checked. */
final class FormatSpecifier {
    /** The flags, in the order of their bits below. */
    private static final String FLAGS = "-#+ 0,(<";
    static final int LEFT = 1;
    static final int ALTERNATE = 1 << 1;
    static final int PLUS = 1 << 2;
    static final int SPACE = 1 << 3;
    static final int ZEROS = 1 << 4;
    static final int GROUPS = 1 << 5;
    static final int PARENTHESES = 1 << 6;
    private static final int SAME_ARGUMENT = 1 << 7;
    static final int SIGNS = PLUS | SPACE | PARENTHESES;
    /** The value of a number that was not given. */
    static final int ABSENT = -1;

    private final String format;
    final int start;
    /** Where it ends in the format; while it is parsed, how far that has come. */
    int end;
    FormatSpecifier next;
    private int explicitIndex = ABSENT;
    private int argumentIndex = ABSENT;
    private int flags;
    int width;
    int precision = ABSENT;
    /** In lower case. */
    char conversion;
    boolean upperCase;

    /** Parses a whole format, and returns the first of its linked specifiers, or null. */
    static FormatSpecifier parseAll(String format) {
        FormatSpecifier first = null;
        FormatSpecifier last = null;
        int nextInTurn = 0;
        int latestIndex = ABSENT;
        for (int start = format.indexOf('%'); start >= 0; start = format.indexOf('%', last.end)) {
            FormatSpecifier specifier = new FormatSpecifier(format, start);
            if (specifier.takesArgument()) {
                if (!specifier.has(SAME_ARGUMENT)) {
                    latestIndex = specifier.explicitIndex == ABSENT ? nextInTurn++ : specifier.explicitIndex - 1;
                }
                specifier.argumentIndex = latestIndex;
            }
            if (last == null) {
                first = specifier;
            } else {
                last.next = specifier;
            }
            last = specifier;
        }
        return first;
    }

    private FormatSpecifier(String format, int start) {
        this.format = format;
        this.start = start;
        end = start + 1;
        parseIndex();
        parseFlags();
        width = parseNumber();
        if (peek() == '.') {
            end++;
            precision = parseNumber();
            if (precision == ABSENT) throw malformed();
        }
        parseConversion();
        check();
    }

    private char peek() {
        if (end == format.length()) throw malformed();
        return format.charAt(end);
    }

    private void parseIndex() {
        int number = parseNumber();
        if (number == ABSENT || peek() != '$') {
            end = start + 1;
            return;
        }
        if (number == 0) throw new IllegalFormatException("Illegal format argument index = 0");
        explicitIndex = number;
        end++;
    }

    private void parseFlags() {
        for (char flag = peek(); flag <= '<' && FLAGS.indexOf(flag) >= 0; flag = peek()) {
            int bit = 1 << FLAGS.indexOf(flag);
            if (has(bit)) throw new DuplicateFormatFlagsException(spell(bit));
            flags |= bit;
            end++;
        }
    }

    private int parseNumber() {
        long number = ABSENT;
        for (char digit = peek(); digit >= '0' && digit <= '9'; digit = peek()) {
            number = Math.max(number, 0) * 10 + (digit - '0');
            if (number > Integer.MAX_VALUE) throw new IllegalFormatWidthException(Integer.MIN_VALUE);
            end++;
        }
        return (int) number;
    }

    private void parseConversion() {
        char letter = peek();
        if (letter != '%' && !(letter >= 'a' && letter <= 'z' || letter >= 'A' && letter <= 'Z')) throw malformed();
        upperCase = letter < 'a' && "BHSCXEGAT".indexOf(letter) >= 0;
        conversion = upperCase ? Character.toLowerCase(letter) : letter;
        end++;
    }

    private IllegalFormatException malformed() {
        return new UnknownFormatConversionException(
                start + 1 == format.length() ? "%" : format.substring(start + 1, start + 2));
    }

    private void check() {
        switch (conversion) {
            case 's' -> checkText();
            case 'b', 'h' -> {
                refuse(ALTERNATE);
                checkText();
            }
            case 'c' -> {
                refusePrecision();
                refuse(ALTERNATE | SIGNS | ZEROS | GROUPS);
                requireWidthFor(LEFT);
            }
            case 'd', 'o', 'x' -> {
                checkNumber();
                refusePrecision();
                refuse(conversion == 'd' ? ALTERNATE : GROUPS);
            }
            case 'f', 'e', 'g' -> {
                checkNumber();
                refuse(conversion == 'e' ? GROUPS : conversion == 'g' ? ALTERNATE : 0);
            }
            case '%', 'n' -> checkLiteral();
            case 'a', 't' ->
                throw new UnsupportedOperationException("Demi leaves out the format conversion %" + conversion);
            default -> throw new UnknownFormatConversionException(String.valueOf(conversion));
        }
    }

    private void checkText() {
        requireWidthFor(LEFT);
        refuse(SIGNS | ZEROS | GROUPS);
    }

    private void checkNumber() {
        requireWidthFor(LEFT | ZEROS);
        if (has(PLUS) && has(SPACE) || has(LEFT) && has(ZEROS)) {
            // The JDK's message counts upper case as a flag, and spells it with a caret.
            throw new IllegalFormatFlagsException(spell(flags & LEFT) + (upperCase ? "^" : "") + spell(flags & ~LEFT));
        }
    }

    private void checkLiteral() {
        refusePrecision();
        if (conversion == 'n' && width != ABSENT) throw new IllegalFormatWidthException(width);
        if (has(conversion == 'n' ? ~0 : ~LEFT)) throw new IllegalFormatFlagsException(spell(flags));
        requireWidthFor(LEFT);
    }

    private void requireWidthFor(int padding) {
        if (width == ABSENT && has(padding)) throw new MissingFormatWidthException(toString());
    }

    private void refusePrecision() {
        if (precision != ABSENT) throw new IllegalFormatPrecisionException(precision);
    }

    void refuse(int refused) {
        if (has(refused)) throw new FormatFlagsConversionMismatchException(spell(flags & refused), conversion);
    }

    /** Whether any of the given flags is present. */
    boolean has(int anyOf) {
        return (flags & anyOf) != 0;
    }

    private boolean takesArgument() {
        return conversion != '%' && conversion != 'n';
    }

    Object argumentAmong(Object[] arguments) {
        if (!takesArgument()) return null;
        if (argumentIndex == ABSENT || arguments != null && argumentIndex >= arguments.length) {
            throw new MissingFormatArgumentException(toString());
        }
        return arguments == null ? null : arguments[argumentIndex];
    }

    private static String spell(int flags) {
        StringBuilder text = new StringBuilder();
        for (int bit = 0; bit < FLAGS.length(); bit++) {
            if ((flags & 1 << bit) != 0) text.append(FLAGS.charAt(bit));
        }
        return text.toString();
    }

    public String toString() {
        return "%" + spell(flags) + (explicitIndex == ABSENT || has(SAME_ARGUMENT) ? "" : explicitIndex + "$")
                + (width == ABSENT ? "" : Integer.toString(width)) + (precision == ABSENT ? "" : "." + precision)
                + format.charAt(end - 1);
    }
}
