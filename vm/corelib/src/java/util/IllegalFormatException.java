package java.util;

/** A format string is malformed, or does not suit its arguments. */
public class IllegalFormatException extends IllegalArgumentException {
    IllegalFormatException(String message) {
        super(message);
    }
}
