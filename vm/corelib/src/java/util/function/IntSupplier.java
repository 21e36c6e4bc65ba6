package java.util.function;

/** Produces an {@code int} on request. */
public interface IntSupplier {
    int getAsInt();
}
