package java.util.function;

/** Produces a {@code long} on request. */
public interface LongSupplier {
    long getAsLong();
}
