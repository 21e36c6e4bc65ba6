package java.lang.ref;

/** Receives references once the collector has cleared them. As on HotSpot, the latest comes out first. */
public class ReferenceQueue<T> {
    private Reference<?> head;

    public ReferenceQueue() {}

    public Reference<? extends T> poll() {
        if (head == null) System.runFinalization();
        Reference<?> taken = head;
        if (taken == null) return null;
        head = taken.nextQueued == taken ? null : taken.nextQueued;
        taken.nextQueued = null;
        return (Reference<? extends T>) taken;
    }

    public Reference<? extends T> remove() throws InterruptedException {
        return remove(0);
    }

    /** Nothing can fill the queue while the only thread waits, so a wait without a limit is an error. */
    public Reference<? extends T> remove(long timeoutMillis) throws InterruptedException {
        if (timeoutMillis < 0) throw new IllegalArgumentException("Negative timeout value");
        Reference<? extends T> taken = poll();
        if (taken != null) return taken;
        if (Thread.interrupted()) throw new InterruptedException();
        if (timeoutMillis == 0) {
            throw new IllegalStateException("remove() would wait for ever: the queue is empty, and Demi has no other"
                    + " thread to fill it; drop the referent and call System.gc() first, or give a timeout");
        }
        Thread.sleep(timeoutMillis);
        return poll();
    }

    void add(Reference<?> reference) {
        reference.nextQueued = head == null ? reference : head;
        head = reference;
    }
}
