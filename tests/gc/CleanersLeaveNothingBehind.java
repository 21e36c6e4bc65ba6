// flags: -Xms64m -Xmx64m
// stress: none
// A registration does not keep its cleaner alive, and keeps no memory once it is done with.
import java.lang.ref.Cleaner;
import java.lang.ref.WeakReference;

public class CleanersLeaveNothingBehind {
    static final Object LASTING = new Object();

    static long used() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    static WeakReference<Cleaner> registerAndDrop() {
        Cleaner cleaner = Cleaner.create();
        cleaner.register(LASTING, () -> {});
        return new WeakReference<>(cleaner);
    }

    static void registerAndClean(int count) {
        Cleaner cleaner = Cleaner.create();
        Cleaner.Cleanable[] cleanables = new Cleaner.Cleanable[count];
        for (int i = 0; i < count; i++) cleanables[i] = cleaner.register(LASTING, () -> {});
        for (Cleaner.Cleanable cleanable : cleanables) cleanable.clean();
    }

    public static void main(String[] args) {
        WeakReference<Cleaner> dropped = registerAndDrop();
        long before = used();
        System.out.println(dropped.get() == null); // expect: true

        registerAndClean(300_000);
        System.out.println(used() - before < 1 << 20); // expect: true
    }
}
