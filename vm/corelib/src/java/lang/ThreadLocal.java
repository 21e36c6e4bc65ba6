package java.lang;

import java.util.function.Supplier;

/** A variable with a value for each thread, and so in Demi with one value. */
public class ThreadLocal<T> {
    private T value;
    private boolean isSet;

    public ThreadLocal() {}

    public static <S> ThreadLocal<S> withInitial(Supplier<? extends S> supplier) {
        return new ThreadLocal<S>() {
            protected S initialValue() {
                return supplier.get();
            }
        };
    }

    protected T initialValue() {
        return null;
    }

    public T get() {
        if (!isSet) {
            value = initialValue();
            isSet = true;
        }
        return value;
    }

    public void set(T value) {
        this.value = value;
        isSet = true;
    }

    public void remove() {
        value = null;
        isSet = false;
    }
}
