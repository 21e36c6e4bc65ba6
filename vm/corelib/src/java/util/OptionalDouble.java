package java.util;

import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/** A {@code double} that may be absent. */
public final class OptionalDouble {
    private static final OptionalDouble EMPTY = new OptionalDouble(Optional.empty());

    private final Optional<Double> boxed;

    private OptionalDouble(Optional<Double> boxed) {
        this.boxed = boxed;
    }

    public static OptionalDouble empty() {
        return EMPTY;
    }

    public static OptionalDouble of(double value) {
        return new OptionalDouble(Optional.of(value));
    }

    public boolean isPresent() {
        return boxed.isPresent();
    }

    public boolean isEmpty() {
        return boxed.isEmpty();
    }

    public double getAsDouble() {
        return boxed.get();
    }

    public double orElse(double other) {
        return boxed.orElse(other);
    }

    public double orElseGet(DoubleSupplier other) {
        return boxed.orElseGet(other::getAsDouble);
    }

    public double orElseThrow() {
        return boxed.get();
    }

    public <X extends Throwable> double orElseThrow(Supplier<? extends X> failure) throws X {
        return boxed.<X>orElseThrow(failure);
    }

    public void ifPresent(DoubleConsumer action) {
        boxed.ifPresent(action::accept);
    }

    public void ifPresentOrElse(DoubleConsumer action, Runnable otherwise) {
        boxed.ifPresentOrElse(action::accept, otherwise);
    }

    public boolean equals(Object other) {
        return other instanceof OptionalDouble that && boxed.equals(that.boxed);
    }

    public int hashCode() {
        return boxed.hashCode();
    }

    public String toString() {
        return boxed.describe("OptionalDouble");
    }
}
