package java.util;

import java.io.Closeable;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.FileReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.function.Function;

/** Reads lines, and tokens between delimiters. It waits for no more input than it needs. */
public final class Scanner implements Iterator<String>, Closeable {
    private static final int END = -1;
    private static final String NOTHING = "[^\\s\\S]";

    private final Reader source;
    private char[] buffer = new char[1024];
    /** The characters from here to {@code limit} have been read but not consumed. */
    private int position;
    private int limit;
    private boolean exhausted;
    private boolean closed;
    /** Null for whitespace. */
    private SimplePattern delimiter;

    public Scanner(Reader source) {
        this.source = Objects.requireNonNull(source, "source");
    }

    public Scanner(String text) {
        this(new StringReader(text));
    }

    public Scanner(InputStream source) {
        this(new InputStreamReader(source));
    }

    public Scanner(InputStream source, Charset charset) {
        this(new InputStreamReader(source, charset));
    }

    public Scanner(InputStream source, String charset) {
        this(source, Charset.forName(charset));
    }

    public Scanner(File file) throws FileNotFoundException {
        this(new FileReader(file));
    }

    public Scanner useLocale(Locale locale) {
        return this;
    }

    public Scanner useDelimiter(String pattern) {
        // The start of the input never comes again, so \A makes one token of everything.
        delimiter = SimplePattern.of(pattern.equals("\\A") ? NOTHING : pattern);
        return this;
    }

    public boolean hasNextLine() {
        return peek(0) != END;
    }

    public String nextLine() {
        if (!hasNextLine()) throw new NoSuchElementException("No line found");
        int length = 0;
        while (!endsLine(peek(length))) length++;
        int separator = peek(length) == END ? 0 : peek(length) == '\r' && peek(length + 1) == '\n' ? 2 : 1;
        String line = new String(buffer, position, length);
        position += length + separator;
        return line;
    }

    private static boolean endsLine(int character) {
        return character == END || character == '\n' || character == '\r' || character == 0x85 || character == 0x2028
                || character == 0x2029;
    }

    public boolean hasNext() {
        return peek(tokenStart()) != END;
    }

    public String next() {
        return take(token -> token);
    }

    public boolean hasNextInt() {
        return has(token -> toInt(token, 10));
    }

    public int nextInt() {
        return nextInt(10);
    }

    public int nextInt(int radix) {
        return take(token -> toInt(token, radix));
    }

    public boolean hasNextLong() {
        return has(Scanner::toLong);
    }

    public long nextLong() {
        return take(Scanner::toLong);
    }

    public short nextShort() {
        return take(token -> Short.valueOf(integer(token, 10)));
    }

    public byte nextByte() {
        return take(token -> Byte.valueOf(integer(token, 10)));
    }

    public boolean hasNextDouble() {
        return has(Scanner::decimal);
    }

    public double nextDouble() {
        return Double.parseDouble(take(Scanner::decimal));
    }

    public boolean hasNextFloat() {
        return hasNextDouble();
    }

    public float nextFloat() {
        return Float.parseFloat(take(Scanner::decimal));
    }

    public boolean hasNextBoolean() {
        return has(Scanner::toBoolean);
    }

    public boolean nextBoolean() {
        return take(Scanner::toBoolean);
    }

    public void close() {
        closed = true;
        try {
            source.close();
        } catch (IOException ignored) {
            // A scanner treats every failure of its source as the end of input.
        }
    }

    private boolean has(Function<String, ?> parse) {
        if (!hasNext()) return false;
        try {
            parse.apply(tokenAt(tokenStart()));
            return true;
        } catch (InputMismatchException | NumberFormatException mismatch) {
            return false;
        }
    }

    /** Consumes the next token, unless {@code parse} refuses it. */
    private <T> T take(Function<String, T> parse) {
        int start = tokenStart();
        position += start;
        if (peek(0) == END) throw new NoSuchElementException();
        String token = tokenAt(0);
        try {
            T value = parse.apply(token);
            position += token.length();
            return value;
        } catch (NumberFormatException outOfRange) {
            throw new InputMismatchException(outOfRange.getMessage());
        }
    }

    private static Integer toInt(String token, int radix) {
        return Integer.valueOf(integer(token, radix), radix);
    }

    private static Long toLong(String token) {
        return Long.valueOf(integer(token, 10));
    }

    private static Boolean toBoolean(String token) {
        expect(token.equalsIgnoreCase("true") || token.equalsIgnoreCase("false"));
        return Boolean.valueOf(token);
    }

    /** Checks that {@code token} is an integer, and returns it without its group separators. */
    private static String integer(String token, int radix) {
        int start = afterSign(token, 0);
        int end = afterGroupedDigits(token, start, radix);
        expect(end > start && end == token.length());
        return token.replace(",", "");
    }

    /** Checks that {@code token} is a decimal number, and returns it without group separators. */
    private static String decimal(String token) {
        int start = afterSign(token, 0);
        if (token.substring(start).equals("NaN") || token.substring(start).equals("Infinity")) return token;
        int end = afterGroupedDigits(token, start, 10);
        boolean hasPoint = token.startsWith(".", end);
        if (hasPoint) end = afterDigits(token, end + 1, 10);
        expect(end - start > (hasPoint ? 1 : 0));
        if (token.startsWith("e", end) || token.startsWith("E", end)) {
            int exponent = afterSign(token, end + 1);
            end = afterDigits(token, exponent, 10);
            expect(end > exponent);
        }
        expect(end == token.length());
        return token.replace(",", "");
    }

    private static int afterSign(String token, int index) {
        return token.startsWith("-", index) || token.startsWith("+", index) ? index + 1 : index;
    }

    private static int afterDigits(String token, int index, int radix) {
        while (index < token.length() && Character.digit(token.charAt(index), radix) >= 0) index++;
        return index;
    }

    private static int afterGroupedDigits(String token, int start, int radix) {
        int end = afterDigits(token, start, radix);
        boolean mayGroup = end > start && end - start <= 3 && token.charAt(start) != '0';
        while (mayGroup && token.startsWith(",", end) && afterDigits(token, end + 1, radix) == end + 4) end += 4;
        return end;
    }

    private static void expect(boolean wellFormed) {
        if (!wellFormed) throw new InputMismatchException();
    }

    private int tokenStart() {
        if (delimiter != null) return Math.max(delimiterLength(0), 0);
        int offset = 0;
        while (Character.isWhitespace(peek(offset))) offset++;
        return offset;
    }

    private String tokenAt(int start) {
        int end = start;
        if (delimiter == null) {
            for (int next = peek(end); next != END && !Character.isWhitespace(next); next = peek(end)) end++;
        } else {
            // An empty delimiter ends a token, but not an empty one.
            while (peek(end) != END && delimiterLength(end) < (end == start ? 1 : 0)) end++;
        }
        return new String(buffer, position + start, end - start);
    }

    /** How long the delimiter at {@code offset} is. Negative if there is none. */
    private int delimiterLength(int offset) {
        while (true) {
            int end = delimiter.matchAt(buffer, position + offset, limit);
            if (exhausted || !delimiter.reachedEnd()) return end - position - offset;
            peek(limit - position);
        }
    }

    /** The character {@code offset} places after the consumed ones, or {@code END}. */
    private int peek(int offset) {
        if (closed) throw new IllegalStateException("Scanner closed");
        while (position + offset >= limit) {
            if (exhausted) return END;
            readMore();
        }
        return buffer[position + offset];
    }

    private void readMore() {
        if (limit == buffer.length) {
            int capacity = position >= limit / 2 ? limit : 2 * limit;
            buffer = Arrays.copyOfRange(buffer, position, position + capacity);
            limit -= position;
            position = 0;
        }
        try {
            int count = source.read(buffer, limit, buffer.length - limit);
            exhausted = count < 0;
            limit += Math.max(count, 0);
        } catch (IOException endOfInput) {
            exhausted = true;
        }
    }
}
