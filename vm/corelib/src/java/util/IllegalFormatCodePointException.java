package java.util;

/** The argument of {@code %c} is no Unicode code point. */
public class IllegalFormatCodePointException extends IllegalFormatException {
    public IllegalFormatCodePointException(int codePoint) {
        super("Code point = 0x" + Integer.toHexString(codePoint));
    }
}
