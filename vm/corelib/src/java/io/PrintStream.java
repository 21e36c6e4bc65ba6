package java.io;

import java.nio.charset.Charset;
import java.util.Formatter;
import java.util.Locale;
import java.util.Objects;

/** Prints values as text, to a standard stream or to another stream. It never throws an {@link IOException}. */
public class PrintStream extends OutputStream implements Appendable {
    /** Null for a standard stream, whose text goes straight to the VM. */
    private final OutputStream out;
    /** Null for UTF-8. */
    private Charset charset;
    private boolean isStandardError;
    private boolean flushesLines;
    private boolean isClosed;
    private boolean hasFailed;

    private PrintStream(boolean isStandardError) {
        this.out = null;
        this.isStandardError = isStandardError;
    }

    public PrintStream(OutputStream out) {
        this(out, false);
    }

    public PrintStream(OutputStream out, boolean autoFlush) {
        this.out = Objects.requireNonNull(out, "Null output stream");
        flushesLines = autoFlush;
    }

    public PrintStream(OutputStream out, boolean autoFlush, Charset charset) {
        this(out, autoFlush);
        this.charset = Objects.requireNonNull(charset, "charset");
    }

    public PrintStream(OutputStream out, boolean autoFlush, String charsetName) throws UnsupportedEncodingException {
        this(out, autoFlush, Charset.forEncoding(charsetName));
    }

    /** Not in Java: a stream to the process's standard output or standard error. */
    public static PrintStream standardStream(boolean isError) {
        return new PrintStream(isError);
    }

    public void print(String text) {
        emit(text);
    }

    public void print(Object object) {
        emit(String.valueOf(object));
    }

    public void print(char[] chars) {
        emit(String.valueOf(chars));
    }

    public void print(boolean truth) {
        emit(String.valueOf(truth));
    }

    public void print(char c) {
        emit(String.valueOf(c));
    }

    public void print(int number) {
        emit(String.valueOf(number));
    }

    public void print(long number) {
        emit(String.valueOf(number));
    }

    public void print(float number) {
        emit(String.valueOf(number));
    }

    public void print(double number) {
        emit(String.valueOf(number));
    }

    public void println() {
        emit("\n");
    }

    public void println(String text) {
        emitLine(text);
    }

    public void println(Object object) {
        emitLine(String.valueOf(object));
    }

    public void println(char[] chars) {
        emitLine(String.valueOf(chars));
    }

    public void println(boolean truth) {
        emitLine(String.valueOf(truth));
    }

    public void println(char c) {
        emitLine(String.valueOf(c));
    }

    public void println(int number) {
        emitLine(String.valueOf(number));
    }

    public void println(long number) {
        emitLine(String.valueOf(number));
    }

    public void println(float number) {
        emitLine(String.valueOf(number));
    }

    public void println(double number) {
        emitLine(String.valueOf(number));
    }

    public PrintStream printf(String format, Object... arguments) {
        return format(format, arguments);
    }

    public PrintStream printf(Locale locale, String format, Object... arguments) {
        return format(locale, format, arguments);
    }

    public PrintStream format(String format, Object... arguments) {
        new Formatter(this).format(format, arguments);
        return this;
    }

    public PrintStream format(Locale locale, String format, Object... arguments) {
        new Formatter(this).format(locale, format, arguments);
        return this;
    }

    public PrintStream append(CharSequence text) {
        print(String.valueOf(text));
        return this;
    }

    public PrintStream append(CharSequence text, int start, int end) {
        return append((text == null ? "null" : text).subSequence(start, end));
    }

    public PrintStream append(char c) {
        print(c);
        return this;
    }

    public void write(int b) {
        pass(new byte[] {(byte) b}, 0, 1);
    }

    public void writeBytes(byte[] bytes) {
        write(bytes, 0, bytes.length);
    }

    public void write(byte[] bytes, int offset, int count) {
        Objects.checkFromIndexSize(offset, count, bytes.length);
        pass(bytes, offset, count);
    }

    public void flush() {
        try {
            if (out != null) out.flush();
            else if (!flushStandard(isStandardError)) hasFailed = true;
        } catch (IOException failure) {
            hasFailed = true;
        }
    }

    public void close() {
        if (isClosed) return;
        flush();
        isClosed = true;
        try {
            if (out != null) out.close();
        } catch (IOException failure) {
            hasFailed = true;
        }
    }

    /** Whether any write has failed, as it does when the reader of a pipe has gone. */
    public boolean checkError() {
        if (!isClosed) flush();
        return hasFailed;
    }

    private void emit(String text) {
        if (out == null && !isClosed) {
            printStandard(isStandardError, text, false);
        } else {
            String shown = String.valueOf(text);
            byte[] bytes = charset == null ? shown.getBytes() : shown.getBytes(charset);
            write(bytes, 0, bytes.length);
        }
    }

    private void emitLine(String text) {
        if (out == null && !isClosed) {
            printStandard(isStandardError, text, true);
        } else {
            print(text);
            emit("\n");
        }
    }

    private void pass(byte[] bytes, int offset, int count) {
        try {
            if (isClosed) hasFailed = true;
            else if (out == null) writeStandard(isStandardError, bytes, offset, offset + count);
            else out.write(bytes, offset, count);
            if (flushesLines && !isClosed) out.flush();
        } catch (IOException failure) {
            hasFailed = true;
        }
    }

    private static native void printStandard(boolean isError, String text, boolean endsLine);

    private static native void writeStandard(boolean isError, byte[] bytes, int from, int to);

    /** False if the stream has failed. */
    private static native boolean flushStandard(boolean isError);
}
