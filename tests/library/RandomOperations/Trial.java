import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** Folds the outcomes of random operations into a digest. With -Dverbose=true it prints each one. */
class Trial {
    private static final boolean VERBOSE = Boolean.getBoolean("verbose");

    final Random random = new Random(42);
    private final String name;
    private int digest;

    Trial(String name) {
        this.name = name;
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    boolean coin() {
        return random.nextBoolean();
    }

    @SafeVarargs
    final <T> T oneOf(T... choices) {
        return choices[below(choices.length)];
    }

    /** Records what an operation gives, or the exception that it throws. */
    void record(Object label, Supplier<Object> operation) {
        String outcome;
        try {
            outcome = String.valueOf(operation.get());
        } catch (RuntimeException failure) {
            outcome = failure.toString();
        }
        if (VERBOSE) System.out.println(name + " " + label + ": " + outcome);
        digest = 31 * digest + outcome.hashCode();
    }

    /** Records one of the operations numbered below {@code count}, and then the state of {@code subject}. */
    void step(int count, IntFunction<Object> operation, Object subject) {
        int choice = below(count);
        record(choice, () -> operation.apply(choice));
        if (choice % 4 == 0) record("state", () -> subject);
    }

    static Object done(Runnable action) {
        action.run();
        return "done";
    }

    void report() {
        System.out.println(name + " " + Integer.toHexString(digest));
    }
}
