package java.lang.ref;

/**
 * A pointer that does not keep its referent alive.
 *
 * <p>A collection links the references whose referents it found unreachable into a list, and at
 * the next safe point the VM hands that list to {@link #processPending}.
 */
public abstract class Reference<T> {
    // The collector knows the first three by their position.
    T referent;
    private Reference<?> nextPending;

    /** Where this reference is to go; null once it has gone there. */
    private ReferenceQueue<? super T> queue;
    /** Not null while this reference is in a queue. The last one there points to itself. */
    Reference<?> nextQueued;

    Reference(T referent, ReferenceQueue<? super T> queue) {
        this.referent = referent;
        this.queue = queue;
    }

    public T get() {
        return referent;
    }

    public final boolean refersTo(T object) {
        return referent == object;
    }

    public void clear() {
        referent = null;
    }

    public boolean enqueue() {
        referent = null;
        return joinQueue();
    }

    public boolean isEnqueued() {
        return nextQueued != null;
    }

    /** Every local in scope is a root in Demi, so passing the object here is all it takes. */
    public static void reachabilityFence(Object object) {}

    protected Object clone() throws CloneNotSupportedException {
        throw new CloneNotSupportedException();
    }

    /** What this reference does once its referent is unreachable, apart from joining its queue. */
    void runAction() throws Throwable {}

    /** Fills the queues first, so that no finalizer or cleaner sees them half done. */
    static void processPending(Reference<?> head) {
        for (Reference<?> reference = head; reference != null; reference = reference.nextPending) {
            reference.joinQueue();
        }
        while (head != null) {
            Reference<?> reference = head;
            head = reference.nextPending;
            reference.nextPending = null;
            try {
                reference.runAction();
            } catch (Throwable ignored) {
                // As in Java, what a finalizer or a cleaner throws ends only itself.
            }
        }
        LibraryAccess.standInFor(null);
    }

    private boolean joinQueue() {
        if (queue == null) return false;
        queue.add(this);
        queue = null;
        return true;
    }
}
