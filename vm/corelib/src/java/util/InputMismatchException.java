package java.util;

/** A {@link Scanner}'s next token is not of the type that was asked for. */
public class InputMismatchException extends NoSuchElementException {
    public InputMismatchException() {}

    public InputMismatchException(String message) {
        super(message);
    }
}
