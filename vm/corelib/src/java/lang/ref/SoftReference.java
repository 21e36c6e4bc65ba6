package java.lang.ref;

/** Keeps its referent until memory is short: it is cleared just before an {@link OutOfMemoryError}. */
public class SoftReference<T> extends Reference<T> {
    public SoftReference(T referent) {
        super(referent, null);
    }

    public SoftReference(T referent, ReferenceQueue<? super T> queue) {
        super(referent, queue);
    }
}
