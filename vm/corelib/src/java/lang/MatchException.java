package java.lang;

/** An exhaustive {@code switch} met a value that it has no case for. */
public class MatchException extends RuntimeException {
    public MatchException(String message, Throwable cause) {
        super(message, cause);
    }
}
