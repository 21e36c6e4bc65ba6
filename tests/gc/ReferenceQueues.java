// A reference joins its queue once, by the collector or by hand, and not at all after clear().
import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;

public class ReferenceQueues {
    static final ReferenceQueue<Object> queue = new ReferenceQueue<>();

    static class Numbered extends WeakReference<Object> {
        final long number;

        Numbered(Object referent, long number) {
            super(referent, ReferenceQueues.queue);
            this.number = number;
        }
    }

    public static void main(String[] args) throws InterruptedException {
        Object kept = new Object();
        Reference<Object> byHand = new WeakReference<>(kept, queue);
        System.out.println(byHand.enqueue() + " " + byHand.enqueue() + " " + byHand.get());
        System.out.println((queue.poll() == byHand) + " " + queue.poll() + " " + byHand.enqueue());
        System.out.println(new WeakReference<>(kept).enqueue());

        Reference<Object> phantom = new PhantomReference<>(kept, queue);
        System.out.println(phantom.get() + " " + phantom.refersTo(kept));
        phantom.clear();

        List<Numbered> references = new ArrayList<>();
        for (int i = 0; i < 100; i++) references.add(new Numbered(i % 2 == 0 ? kept : new Object(), i));
        System.gc();
        long sum = 0;
        for (int i = 0; i < 50; i++) sum += ((Numbered) queue.remove(5_000)).number;
        System.out.println(sum + " " + queue.poll() + " " + (references.get(0).get() == kept));
    }
}
