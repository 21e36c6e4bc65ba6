package java.util.function;

/** Produces a value on request. */
public interface Supplier<T> {
    T get();
}
