package java.lang.ref;

/** Watches an object that has a finalizer. The collector keeps the referent alive for that last call. */
final class FinalReference extends Reference<Object> {
    private static final String THREAD_NAME;

    static {
        // A constant would be made at its first use, when the heap may be full.
        THREAD_NAME = "Finalizer";
    }

    private final Anchor anchor = new Anchor(this);

    private FinalReference(Object referent) {
        super(referent, null);
    }

    /** The VM calls this for each new object whose class overrides {@code finalize()}. */
    static void register(Object object) {
        new FinalReference(object);
    }

    void runAction() throws Throwable {
        Object object = referent;
        referent = null;
        anchor.release();
        LibraryAccess.standInFor(THREAD_NAME);
        LibraryAccess.runFinalizer(object);
    }
}
