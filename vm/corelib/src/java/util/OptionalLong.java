package java.util;

import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** A {@code long} that may be absent. */
public final class OptionalLong {
    private static final OptionalLong EMPTY = new OptionalLong(Optional.empty());

    private final Optional<Long> boxed;

    private OptionalLong(Optional<Long> boxed) {
        this.boxed = boxed;
    }

    public static OptionalLong empty() {
        return EMPTY;
    }

    public static OptionalLong of(long value) {
        return new OptionalLong(Optional.of(value));
    }

    public boolean isPresent() {
        return boxed.isPresent();
    }

    public boolean isEmpty() {
        return boxed.isEmpty();
    }

    public long getAsLong() {
        return boxed.get();
    }

    public long orElse(long other) {
        return boxed.orElse(other);
    }

    public long orElseGet(LongSupplier other) {
        return boxed.orElseGet(other::getAsLong);
    }

    public long orElseThrow() {
        return boxed.get();
    }

    public <X extends Throwable> long orElseThrow(Supplier<? extends X> failure) throws X {
        return boxed.<X>orElseThrow(failure);
    }

    public void ifPresent(LongConsumer action) {
        boxed.ifPresent(action::accept);
    }

    public void ifPresentOrElse(LongConsumer action, Runnable otherwise) {
        boxed.ifPresentOrElse(action::accept, otherwise);
    }

    public boolean equals(Object other) {
        return other instanceof OptionalLong that && boxed.equals(that.boxed);
    }

    public int hashCode() {
        return boxed.hashCode();
    }

    public String toString() {
        return boxed.describe("OptionalLong");
    }
}
