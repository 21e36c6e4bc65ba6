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
        Objects.requireNonNull(object, "obj");
        return new Registration(object, Objects.requireNonNull(action, "action"), threadName);
    }

    private static final class Registration extends PhantomReference<Object> implements Cleanable {
        private final Anchor anchor = new Anchor(this);
        private final Runnable action;
        private final String threadName;

        Registration(Object object, Runnable action, String threadName) {
            super(object, null);
            this.action = action;
            this.threadName = threadName;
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
