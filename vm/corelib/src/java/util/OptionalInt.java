package java.util;

import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

/** An {@code int} that may be absent. */
public final class OptionalInt {
    private static final OptionalInt EMPTY = new OptionalInt(Optional.empty());

    private final Optional<Integer> boxed;

    private OptionalInt(Optional<Integer> boxed) {
        this.boxed = boxed;
    }

    public static OptionalInt empty() {
        return EMPTY;
    }

    public static OptionalInt of(int value) {
        return new OptionalInt(Optional.of(value));
    }

    public boolean isPresent() {
        return boxed.isPresent();
    }

    public boolean isEmpty() {
        return boxed.isEmpty();
    }

    public int getAsInt() {
        return boxed.get();
    }

    public int orElse(int other) {
        return boxed.orElse(other);
    }

    public int orElseGet(IntSupplier other) {
        return boxed.orElseGet(other::getAsInt);
    }

    public int orElseThrow() {
        return boxed.get();
    }

    public <X extends Throwable> int orElseThrow(Supplier<? extends X> failure) throws X {
        return boxed.<X>orElseThrow(failure);
    }

    public void ifPresent(IntConsumer action) {
        boxed.ifPresent(action::accept);
    }

    public void ifPresentOrElse(IntConsumer action, Runnable otherwise) {
        boxed.ifPresentOrElse(action::accept, otherwise);
    }

    public boolean equals(Object other) {
        return other instanceof OptionalInt that && boxed.equals(that.boxed);
    }

    public int hashCode() {
        return boxed.hashCode();
    }

    public String toString() {
        return boxed.describe("OptionalInt");
    }
}
