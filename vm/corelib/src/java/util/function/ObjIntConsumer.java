package java.util.function;

/** Acts on an object and an {@code int}. */
public interface ObjIntConsumer<T> {
    void accept(T object, int value);
}
