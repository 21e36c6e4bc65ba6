package java.lang;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Objects;

/**
 * What {@code throw} throws.
 *
 * <p>The VM makes its {@link OutOfMemoryError}s ahead of time and without a constructor, so zero
 * is the ordinary state of every field.
 */
public class Throwable implements Serializable {
    /** The frames in the VM's compact form, decoded only if someone asks for them. */
    private Object backtrace;
    private String message;
    private Throwable cause;
    private StackTraceElement[] stackTrace;
    private Throwable[] suppressed;
    private boolean hasCause;
    private boolean ignoresSuppressed;
    private boolean hasNoStackTrace;

    public Throwable() {
        fillInStackTrace();
    }

    public Throwable(String message) {
        fillInStackTrace();
        this.message = message;
    }

    public Throwable(String message, Throwable cause) {
        this(message, cause, true, true);
    }

    public Throwable(Throwable cause) {
        this(cause == null ? null : cause.toString(), cause, true, true);
    }

    protected Throwable(String message, Throwable cause, boolean enableSuppression, boolean writableStackTrace) {
        if (writableStackTrace) fillInStackTrace();
        this.message = message;
        this.cause = cause;
        hasCause = true;
        ignoresSuppressed = !enableSuppression;
        hasNoStackTrace = !writableStackTrace;
    }

    public String getMessage() {
        return message;
    }

    public String getLocalizedMessage() {
        return getMessage();
    }

    public Throwable getCause() {
        return cause;
    }

    public Throwable initCause(Throwable cause) {
        if (hasCause) {
            throw new IllegalStateException("Can't overwrite cause with " + Objects.toString(cause, "a null"), this);
        }
        if (cause == this) throw new IllegalArgumentException("Self-causation not permitted", this);
        this.cause = cause;
        hasCause = true;
        return this;
    }

    public final void addSuppressed(Throwable exception) {
        if (exception == this) throw new IllegalArgumentException("Self-suppression not permitted", exception);
        if (exception == null) throw new NullPointerException("Cannot suppress a null exception.");
        if (ignoresSuppressed) return;
        suppressed = suppressed == null ? new Throwable[1] : Arrays.copyOf(suppressed, suppressed.length + 1);
        suppressed[suppressed.length - 1] = exception;
    }

    public final Throwable[] getSuppressed() {
        return suppressed == null ? new Throwable[0] : suppressed.clone();
    }

    public Throwable fillInStackTrace() {
        if (!hasNoStackTrace) {
            backtrace = captureBacktrace();
            stackTrace = null;
        }
        return this;
    }

    public StackTraceElement[] getStackTrace() {
        if (stackTrace == null) stackTrace = decodeStackTrace();
        return stackTrace.clone();
    }

    public void setStackTrace(StackTraceElement[] elements) {
        StackTraceElement[] copy = elements.clone();
        for (int i = 0; i < copy.length; i++) {
            if (copy[i] == null) throw new NullPointerException("stackTrace[" + i + "]");
        }
        if (!hasNoStackTrace) stackTrace = copy;
    }

    public void printStackTrace() {
        printStackTrace(System.err);
    }

    public void printStackTrace(PrintStream out) {
        out.print(StackTraceText.of(this));
    }

    public void printStackTrace(PrintWriter out) {
        out.print(StackTraceText.of(this));
    }

    public String toString() {
        String name = getClass().getName();
        String text = getLocalizedMessage();
        return text == null ? name : name + ": " + text;
    }

    private StackTraceElement[] decodeStackTrace() {
        String[] parts = describeFrames();
        StackTraceElement[] elements = new StackTraceElement[parts.length / 4];
        for (int i = 0; i < elements.length; i++) {
            int at = 4 * i;
            int line = Integer.parseInt(parts[at + 3]);
            elements[i] = new StackTraceElement(parts[at], parts[at + 1], parts[at + 2], line);
        }
        return elements;
    }

    /** The running frames, without those that are constructing this throwable. */
    private native Object captureBacktrace();

    /** Four strings for each frame, innermost first: its class, method, file and line. */
    private native String[] describeFrames();
}
