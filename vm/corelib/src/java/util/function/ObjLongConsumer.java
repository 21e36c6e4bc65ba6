package java.util.function;

/** Acts on an object and a {@code long}. */
public interface ObjLongConsumer<T> {
    void accept(T object, long value);
}
