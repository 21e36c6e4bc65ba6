package java.io;

import java.nio.charset.Charset;
import java.util.Formatter;
import java.util.Locale;
import java.util.Objects;

/** Prints values as text to a writer. It never throws an {@link IOException}. */
public class PrintWriter extends Writer {
    private final Writer destination;
    private final boolean flushesLines;
    private boolean closed;
    private boolean failed;

    public PrintWriter(Writer destination) {
        this(destination, false);
    }

    public PrintWriter(Writer destination, boolean autoFlush) {
        this.destination = Objects.requireNonNull(destination);
        flushesLines = autoFlush;
    }

    public PrintWriter(OutputStream destination) {
        this(destination, false);
    }

    public PrintWriter(OutputStream destination, boolean autoFlush) {
        this(new OutputStreamWriter(destination), autoFlush);
    }

    public PrintWriter(OutputStream destination, boolean autoFlush, Charset charset) {
        this(new OutputStreamWriter(destination, charset), autoFlush);
    }

    public void write(String text) {
        try {
            Reader.checkOpen(closed);
            destination.write(text);
        } catch (IOException failure) {
            failed = true;
        }
    }

    public void write(String text, int offset, int length) {
        write(text.substring(offset, offset + length));
    }

    public void write(int character) {
        write(String.valueOf((char) character));
    }

    public void write(char[] chars) {
        write(new String(chars));
    }

    public void write(char[] chars, int offset, int length) {
        write(new String(chars, offset, length));
    }

    public void print(Object value) {
        write(String.valueOf(value));
    }

    public void print(String text) {
        write(text == null ? "null" : text);
    }

    public void print(char[] chars) {
        write(chars);
    }

    public void print(boolean value) {
        write(String.valueOf(value));
    }

    public void print(char value) {
        write(value);
    }

    public void print(int value) {
        write(String.valueOf(value));
    }

    public void print(long value) {
        write(String.valueOf(value));
    }

    public void print(float value) {
        write(String.valueOf(value));
    }

    public void print(double value) {
        write(String.valueOf(value));
    }

    public void println() {
        write("\n");
        if (flushesLines) flush();
    }

    public void println(Object value) {
        println(String.valueOf(value));
    }

    public void println(String text) {
        print(text);
        println();
    }

    public void println(char[] chars) {
        println(new String(chars));
    }

    public void println(boolean value) {
        println(String.valueOf(value));
    }

    public void println(char value) {
        println(String.valueOf(value));
    }

    public void println(int value) {
        println(String.valueOf(value));
    }

    public void println(long value) {
        println(String.valueOf(value));
    }

    public void println(float value) {
        println(String.valueOf(value));
    }

    public void println(double value) {
        println(String.valueOf(value));
    }

    public PrintWriter printf(String format, Object... arguments) {
        return format(format, arguments);
    }

    public PrintWriter printf(Locale locale, String format, Object... arguments) {
        return format(format, arguments);
    }

    public PrintWriter format(Locale locale, String format, Object... arguments) {
        return format(format, arguments);
    }

    public PrintWriter format(String format, Object... arguments) {
        new Formatter(this).format(format, arguments);
        if (flushesLines) flush();
        return this;
    }

    public PrintWriter append(CharSequence text) {
        print(text);
        return this;
    }

    public PrintWriter append(CharSequence text, int start, int end) {
        return append(String.valueOf(text).substring(start, end));
    }

    public PrintWriter append(char character) {
        write(character);
        return this;
    }

    public void flush() {
        try {
            Reader.checkOpen(closed);
            destination.flush();
        } catch (IOException failure) {
            failed = true;
        }
    }

    public void close() {
        closed = true;
        try {
            destination.close();
        } catch (IOException failure) {
            failed = true;
        }
    }

    public boolean checkError() {
        if (!closed) flush();
        return failed;
    }
}
