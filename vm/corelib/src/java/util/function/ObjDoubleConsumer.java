package java.util.function;

/** Acts on an object and a {@code double}. */
public interface ObjDoubleConsumer<T> {
    void accept(T object, double value);
}
