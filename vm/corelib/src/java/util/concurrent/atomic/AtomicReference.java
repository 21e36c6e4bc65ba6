package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

/** A mutable reference. With one thread, every operation on it is atomic. */
public class AtomicReference<V> implements Serializable {
    private V value;

    public AtomicReference() {}

    public AtomicReference(V value) {
        this.value = value;
    }

    public final V get() {
        return value;
    }

    public final void set(V value) {
        this.value = value;
    }

    public final V getAndSet(V value) {
        V old = this.value;
        this.value = value;
        return old;
    }

    public final boolean compareAndSet(V expected, V value) {
        return this.value == expected && getAndSet(value) == expected;
    }

    public final V updateAndGet(UnaryOperator<V> function) {
        return value = function.apply(value);
    }

    public final V getAndUpdate(UnaryOperator<V> function) {
        return getAndSet(function.apply(value));
    }

    public final V accumulateAndGet(V operand, BinaryOperator<V> function) {
        return value = function.apply(value, operand);
    }

    public String toString() {
        return String.valueOf(value);
    }
}
