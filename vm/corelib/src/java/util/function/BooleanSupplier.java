package java.util.function;

/** Produces a {@code boolean} on request. */
public interface BooleanSupplier {
    boolean getAsBoolean();
}
