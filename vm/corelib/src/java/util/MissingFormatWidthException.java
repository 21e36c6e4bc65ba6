package java.util;

/** A format specifier asks for padding but gives no width. */
public class MissingFormatWidthException extends IllegalFormatException {
    public MissingFormatWidthException(String specifier) {
        super(specifier);
    }
}
