package java.util.concurrent.atomic;

import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

/** A mutable {@code int}. With one thread, every operation on it is atomic. */
public class AtomicInteger extends Number {
    private int value;

    public AtomicInteger() {}

    public AtomicInteger(int value) {
        this.value = value;
    }

    public final int get() {
        return value;
    }

    public final void set(int value) {
        this.value = value;
    }

    public final int getAndSet(int value) {
        int old = this.value;
        this.value = value;
        return old;
    }

    public final boolean compareAndSet(int expected, int value) {
        boolean matches = this.value == expected;
        if (matches) this.value = value;
        return matches;
    }

    public final int incrementAndGet() {
        return ++value;
    }

    public final int decrementAndGet() {
        return --value;
    }

    public final int getAndIncrement() {
        return value++;
    }

    public final int getAndDecrement() {
        return value--;
    }

    public final int addAndGet(int change) {
        return value += change;
    }

    public final int getAndAdd(int change) {
        return getAndSet(value + change);
    }

    public final int updateAndGet(IntUnaryOperator function) {
        return value = function.applyAsInt(value);
    }

    public final int getAndUpdate(IntUnaryOperator function) {
        return getAndSet(function.applyAsInt(value));
    }

    public final int accumulateAndGet(int operand, IntBinaryOperator function) {
        return value = function.applyAsInt(value, operand);
    }

    public final int getAndAccumulate(int operand, IntBinaryOperator function) {
        return getAndSet(function.applyAsInt(value, operand));
    }

    public int intValue() {
        return value;
    }

    public long longValue() {
        return value;
    }

    public float floatValue() {
        return value;
    }

    public double doubleValue() {
        return value;
    }

    public String toString() {
        return Integer.toString(value);
    }
}
