// Cleaning by hand runs the action, and only once.
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.util.concurrent.atomic.AtomicInteger;

public class CleanerRunsOnce {
    public static void main(String[] args) {
        Object owner = new Object();
        AtomicInteger runs = new AtomicInteger();
        Cleaner.Cleanable cleanable = Cleaner.create().register(owner, runs::incrementAndGet);
        cleanable.clean();
        cleanable.clean();
        System.out.println(runs); // expect: 1
        Reference.reachabilityFence(owner);
    }
}
