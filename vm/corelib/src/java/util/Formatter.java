package java.util;

import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;

/** The engine behind {@code String.format} and {@code printf}. Every locale formats alike. */
public final class Formatter implements Closeable, Flushable {
    private final Appendable destination;
    private IOException failure;

    public Formatter() {
        this(new StringBuilder());
    }

    public Formatter(Locale locale) {
        this();
    }

    public Formatter(Appendable destination) {
        this.destination = destination;
    }

    public Formatter(Appendable destination, Locale locale) {
        this(destination);
    }

    public Formatter format(Locale locale, String format, Object... arguments) {
        return format(format, arguments);
    }

    /** A malformed format writes nothing; a bad argument leaves what came before it written. */
    public Formatter format(String format, Object... arguments) {
        FormatSpecifier specifiers = FormatSpecifier.parseAll(format);
        StringBuilder text = destination instanceof StringBuilder builder ? builder : new StringBuilder();
        int literalStart = 0;
        try {
            for (FormatSpecifier specifier = specifiers; specifier != null; specifier = specifier.next) {
                text.append(format, literalStart, specifier.start);
                literalStart = specifier.end;
                Object argument = specifier.argumentAmong(arguments);
                if (argument != null && !isPlain(argument)) {
                    // Its toString may print too, and that belongs after the text so far.
                    deliver(text);
                }
                FormatConversion.append(text, specifier, argument);
            }
            text.append(format, literalStart, format.length());
        } finally {
            deliver(text);
        }
        return this;
    }

    private static boolean isPlain(Object argument) {
        return argument instanceof String || argument instanceof Number;
    }

    private void deliver(StringBuilder text) {
        if (text == destination || text.length() == 0) return;
        try {
            destination.append(text.toString());
        } catch (IOException e) {
            failure = e;
        }
        text.setLength(0);
    }

    public Appendable out() {
        return destination;
    }

    public IOException ioException() {
        return failure;
    }

    public void flush() {
        try {
            if (destination instanceof Flushable flushable) flushable.flush();
        } catch (IOException e) {
            failure = e;
        }
    }

    public void close() {
        try {
            if (destination instanceof Closeable closeable) closeable.close();
        } catch (IOException e) {
            failure = e;
        }
    }

    public String toString() {
        return destination.toString();
    }
}
