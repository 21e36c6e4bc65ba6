// expected: Demi's output, not HotSpot's
// A parameter is a root until it is overwritten, and a used temporary is none, inlined or not.
import demi.Heap;
import java.lang.ref.WeakReference;

public class RootsInInlinedFrames {
    static WeakReference<Object> watch;
    static boolean isChecking;

    static Object fresh() {
        Object made = new Object();
        watch = new WeakReference<>(made);
        return made;
    }

    static boolean survives() {
        if (isChecking) Heap.youngGc();
        return watch.get() != null;
    }

    static boolean keeps(Object parameter) { return survives(); }

    static boolean drops(Object parameter) {
        parameter = null;
        return survives();
    }

    static boolean isNull(Object parameter) { return parameter == null; }

    public static void main(String[] args) {
        for (int round = 0; round <= 5000; round++) {
            isChecking = round % 5000 == 0;
            boolean kept = keeps(fresh()), dropped = !drops(fresh()), used = !isNull(fresh()) && !survives();
            if (isChecking) System.out.println(kept + " " + dropped + " " + used);
        }
        // expect: true true true
        // expect: true true true
    }
}
