package java.lang;

/** Reflection was asked for an instance of a class that cannot have one. */
public class InstantiationException extends ReflectiveOperationException {
    public InstantiationException() {}

    public InstantiationException(String message) {
        super(message);
    }
}
