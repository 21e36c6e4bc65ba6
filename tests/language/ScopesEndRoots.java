// A local is a root exactly while it is in scope, however that scope is left.
// expected: Demi's output, not HotSpot's
import java.lang.ref.WeakReference;
import java.util.List;

public class ScopesEndRoots {
    static WeakReference<Object> watched;

    static <T> T watch(T object) {
        watched = new WeakReference<>(object);
        return object;
    }

    static String state() {
        System.gc();
        return watched.get() == null ? "gone" : "alive";
    }

    class Detached {}

    class Attached {
        Object outer() { return ScopesEndRoots.this; }
    }

    public static void main(String[] args) {
        {
            Object unread = watch(new Object());
            System.out.println(state()); // expect: alive
        }
        System.out.println(state()); // expect: gone
        while (true) {
            Object inLoop = watch(new Object());
            if (args.length == 0) break;
        }
        System.out.println(state()); // expect: gone
        for (int each : watch(new int[] {1})) System.out.println(state()); // expect: alive
        System.out.println(state()); // expect: gone
        for (String each : watch(List.of("a", "b", "c"))) break;
        System.out.println(state()); // expect: gone
        try {
            Object abandoned = new Object();
            throw watch(new IllegalStateException());
        } catch (IllegalStateException e) {}
        System.out.println(state()); // expect: gone
        System.out.println(watch(new int[3]).length + " " + state()); // expect: 3 gone
        watch(new Object());
        System.out.println(state()); // expect: gone
        if (watch((Object) new int[1]) instanceof int[] bound) System.out.println(state()); // expect: alive
        System.out.println(state()); // expect: gone
        try {
            Object inTry = watch(new Object());
        } finally {
            System.out.println(state()); // expect: gone
        }

        Object inner = watch(new ScopesEndRoots()).new Detached();
        System.out.println(state()); // expect: gone
        inner = watch(new ScopesEndRoots()).new Attached();
        System.out.println(state()); // expect: alive
    }
}
