package java.util.concurrent.atomic;

import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;

/** A mutable {@code long}. With one thread, every operation on it is atomic. */
public class AtomicLong extends Number {
    private long value;

    public AtomicLong() {}

    public AtomicLong(long value) {
        this.value = value;
    }

    public final long get() {
        return value;
    }

    public final void set(long value) {
        this.value = value;
    }

    public final long getAndSet(long value) {
        long old = this.value;
        this.value = value;
        return old;
    }

    public final boolean compareAndSet(long expected, long value) {
        boolean matches = this.value == expected;
        if (matches) this.value = value;
        return matches;
    }

    public final long incrementAndGet() {
        return ++value;
    }

    public final long decrementAndGet() {
        return --value;
    }

    public final long getAndIncrement() {
        return value++;
    }

    public final long getAndDecrement() {
        return value--;
    }

    public final long addAndGet(long change) {
        return value += change;
    }

    public final long getAndAdd(long change) {
        return getAndSet(value + change);
    }

    public final long updateAndGet(LongUnaryOperator function) {
        return value = function.applyAsLong(value);
    }

    public final long getAndUpdate(LongUnaryOperator function) {
        return getAndSet(function.applyAsLong(value));
    }

    public final long accumulateAndGet(long operand, LongBinaryOperator function) {
        return value = function.applyAsLong(value, operand);
    }

    public final long getAndAccumulate(long operand, LongBinaryOperator function) {
        return getAndSet(function.applyAsLong(value, operand));
    }

    public int intValue() {
        return (int) value;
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
        return Long.toString(value);
    }
}
