package java.lang.ref;

/** Joins its queue once its referent is gone for good, after any finalizer. It never gives the referent out. */
public class PhantomReference<T> extends Reference<T> {
    public PhantomReference(T referent, ReferenceQueue<? super T> queue) {
        super(referent, queue);
    }

    public T get() {
        return null;
    }
}
