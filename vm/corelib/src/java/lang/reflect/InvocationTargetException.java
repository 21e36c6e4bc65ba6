package java.lang.reflect;

/** Wraps what a method or constructor threw when reflection called it. */
public class InvocationTargetException extends ReflectiveOperationException {
    public InvocationTargetException(Throwable target) {
        super(null, target);
    }

    public InvocationTargetException(Throwable target, String message) {
        super(message, target);
    }

    public Throwable getTargetException() {
        return getCause();
    }
}
