// Demos print the thread's name to show who runs a finalizer or a cleaner.
import java.lang.ref.Cleaner;

public class FinalizersSeeTheirOwnThread {
    static volatile String seen;

    static void look() {
        Thread thread = Thread.currentThread();
        seen = thread.getName() + " " + thread.isDaemon() + " " + thread.isInterrupted();
    }

    protected void finalize() {
        look();
    }

    static String collect() {
        while (seen == null) System.gc();
        String result = seen;
        seen = null;
        return result;
    }

    public static void main(String[] args) {
        Thread.currentThread().interrupt();
        new FinalizersSeeTheirOwnThread();
        System.out.println(collect()); // expect: Finalizer true false

        Cleaner cleaner = Cleaner.create();
        cleaner.register(new Object(), () -> look());
        System.out.println(collect()); // expect: Cleaner-0 true false

        cleaner.register(args, () -> look()).clean();
        System.out.println(collect()); // expect: main false true
    }
}
