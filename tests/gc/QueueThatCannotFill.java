// expected: Demi's output, not HotSpot's
// exit: 1
// stderr: remove() would wait for ever
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;

public class QueueThatCannotFill {
    public static void main(String[] args) throws InterruptedException {
        ReferenceQueue<Object> queue = new ReferenceQueue<>();
        WeakReference<Object> dropped = new WeakReference<>(new Object(), queue);
        WeakReference<Object> held = new WeakReference<>(args, queue);
        System.gc();
        System.out.println(queue.remove() == dropped); // expect: true
        System.out.println(queue.remove(1)); // expect: null
        queue.remove();
    }
}
