// expected: Demi's output, not HotSpot's
// A local keeps its name when its method becomes hot and is inlined into its caller.
import demi.Heap;
import java.lang.ref.WeakReference;

public class WhyAliveInlined {
    static String ask(Object object, boolean really) {
        return really ? Heap.whyAlive(new WeakReference<>(object)) : null;
    }

    static String hold(boolean really) {
        Object[] box = {new int[0]};
        return ask(box, really);
    }

    public static void main(String[] args) {
        for (int i = 1; i <= 20_000; i++) {
            String answer = hold(i % 10_000 == 0);
            if (answer != null) System.out.println(answer);
        }
        // expect: local box in WhyAliveInlined.hold(WhyAliveInlined.java:13) -> java.lang.Object[]
        // expect: local box in WhyAliveInlined.hold(WhyAliveInlined.java:13) -> java.lang.Object[]
    }
}
