package java.util.function;

/** Produces a {@code double} on request. */
public interface DoubleSupplier {
    double getAsDouble();
}
