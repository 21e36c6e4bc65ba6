package java.lang.ref;

import java.util.Objects;

/** Runs an action once an object is phantom reachable, right after the collection that finds it so. */
public final class Cleaner {
    /** A registered action, which runs at most once. */
    public interface Cleanable {
        void clean();
    }

    private static int count;

    private final String threadName = "Cleaner-" + count++;

    private Cleaner() {}

    public static Cleaner create() {
        return new Cleaner();
    }

    public Cleanable register(Object object, Runnable action) {
        return new Registration(Objects.requireNonNull(object, "obj"), Objects.requireNonNull(action, "action"));
    }

    private final class Registration extends PhantomReference<Object> implements Cleanable {
        private final Anchor anchor = new Anchor(this);
        private final Runnable action;

        Registration(Object object, Runnable action) {
            super(object, null);
            this.action = action;
        }

        public void clean() {
            if (!anchor.release()) return;
            clear();
            action.run();
        }

        void runAction() {
            LibraryAccess.standInFor(threadName);
            clean();
        }
    }
}
