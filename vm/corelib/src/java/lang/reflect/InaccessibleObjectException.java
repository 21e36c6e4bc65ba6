package java.lang.reflect;

/** Reflection may not open up a member of the core library. */
public class InaccessibleObjectException extends RuntimeException {
    public InaccessibleObjectException() {}

    public InaccessibleObjectException(String message) {
        super(message);
    }
}
