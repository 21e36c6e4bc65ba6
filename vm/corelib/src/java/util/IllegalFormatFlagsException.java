package java.util;

/** The flags of a format specifier contradict each other. */
public class IllegalFormatFlagsException extends IllegalFormatException {
    public IllegalFormatFlagsException(String flags) {
        super("Flags = '" + flags + "'");
    }
}
