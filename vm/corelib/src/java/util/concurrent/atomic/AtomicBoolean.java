package java.util.concurrent.atomic;

import java.io.Serializable;

/** A mutable {@code boolean}. With one thread, every operation on it is atomic. */
public class AtomicBoolean implements Serializable {
    private boolean value;

    public AtomicBoolean() {}

    public AtomicBoolean(boolean value) {
        this.value = value;
    }

    public final boolean get() {
        return value;
    }

    public final void set(boolean value) {
        this.value = value;
    }

    public final boolean getAndSet(boolean value) {
        boolean old = this.value;
        this.value = value;
        return old;
    }

    public final boolean compareAndSet(boolean expected, boolean value) {
        return this.value == expected && getAndSet(value) == expected;
    }

    public String toString() {
        return String.valueOf(value);
    }
}
