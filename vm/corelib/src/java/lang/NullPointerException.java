package java.lang;

/** {@code null} was used where an object is needed. */
public class NullPointerException extends RuntimeException {
    public NullPointerException() {}

    public NullPointerException(String message) {
        super(message);
    }

    public String getMessage() {
        String given = super.getMessage();
        return given != null ? given : explain();
    }

    /** Says what was null, if the VM raised this exception. */
    private native String explain();
}
