// A collection clears weak references to dead objects, and leaves soft ones while there is room.
import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;

public class ReferenceStrengths {
    public static void main(String[] args) throws Exception {
        Object held = new Object();
        ReferenceQueue<Object> queue = new ReferenceQueue<>();
        Reference<Object> toHeld = new WeakReference<>(held), weak = new WeakReference<>(new Object()), soft = new SoftReference<>(new Object());
        Reference<Object> phantom = new PhantomReference<>(new Object(), queue);
        System.gc();
        System.out.println((toHeld.get() == held) + " " + weak.get() + " " + (soft.get() != null) + " " + (queue.remove(5000) == phantom));
        // expect: true null true true
        toHeld.clear();
        System.out.println(toHeld.get()); // expect: null
        Reference.reachabilityFence(held);
    }
}
