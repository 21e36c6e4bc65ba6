// flags: -Xms16m -Xmx16m -Xmn1m
// Watches thousands of objects through weak and phantom references, and lets a random half die in
// each round. Each dead object must be reported once by each reference, and a live one never.
import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashSet;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;

public class ReferenceQueues {
    static final int BATCH = 1500;

    record Subject(int id, byte[] ballast) {}

    static class Weak extends WeakReference<Subject> {
        final int id;

        Weak(Subject subject) {
            super(subject, queue);
            id = subject.id();
        }
    }

    static class Phantom extends PhantomReference<Subject> {
        final int id;

        Phantom(Subject subject) {
            super(subject, queue);
            id = subject.id();
        }
    }

    static final ReferenceQueue<Subject> queue = new ReferenceQueue<>();
    static final Map<Integer, Subject> alive = new TreeMap<>();
    /** A reference that is itself unreachable is never queued, so they are all kept here. */
    static final Set<Reference<Subject>> watchers = new HashSet<>();
    static final Random random = new Random(6);
    static int created;

    static void createBatch() {
        for (int i = 0; i < BATCH; i++) {
            Subject subject = new Subject(created++, new byte[random.nextInt(1000)]);
            alive.put(subject.id(), subject);
            watchers.add(new Weak(subject));
            watchers.add(new Phantom(subject));
        }
    }

    static void awaitReport() throws InterruptedException {
        Reference<? extends Subject> report = queue.remove(10_000);
        if (report == null) throw new AssertionError("a dead object was not reported");
        int id = report instanceof Weak weak ? weak.id : ((Phantom) report).id;
        if (alive.containsKey(id)) throw new AssertionError(id + " was reported while alive");
        if (report.get() != null) throw new AssertionError(id + " was reported but not cleared");
        if (!watchers.remove(report)) throw new AssertionError(id + " was reported twice");
    }

    static void checkSurvivors() {
        for (Reference<Subject> watcher : watchers) {
            if (watcher instanceof Weak weak && weak.get() != alive.get(weak.id)) throw new AssertionError(weak.id + " went astray");
        }
    }

    public static void main(String[] args) throws InterruptedException {
        for (int round = 1; round <= 6; round++) {
            createBatch();
            alive.values().removeIf(subject -> random.nextBoolean());
            System.gc();
            int reports = watchers.size() - 2 * alive.size();
            for (int i = 0; i < reports; i++) awaitReport();
            checkSurvivors();
            System.out.println("round " + round + ": " + reports + " reports, " + alive.size() + " alive, then " + queue.poll());
        }
    }
}
