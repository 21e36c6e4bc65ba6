package java.util;

/** A format specifier repeats a flag. */
public class DuplicateFormatFlagsException extends IllegalFormatException {
    public DuplicateFormatFlagsException(String flags) {
        super("Flags = '" + flags + "'");
    }
}
