package java.lang;

/** The thread was interrupted before it began to wait. */
public class InterruptedException extends Exception {
    public InterruptedException() {}

    public InterruptedException(String message) {
        super(message);
    }
}
