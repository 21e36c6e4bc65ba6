package java.nio.charset;

/** No character set has the given name. */
public class UnsupportedCharsetException extends IllegalArgumentException {
    public UnsupportedCharsetException(String message) {
        super(message);
    }
}
