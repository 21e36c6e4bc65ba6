// Measures the metaspace from the inside. Each line of output is a name, a colon and a figure.
import demi.Compiler;
import demi.Heap;
import demi.Metaspace;
import java.util.ArrayList;
import java.util.List;

public class Figures {
    static final byte[] SMALL = Compiler.compile(
            "public class Small { static int calls; public String toString() { calls++; return \"small\"; } }")
            .get("Small");

    static final class Loader extends ClassLoader {
        Class<?> define(byte[] bytes) {
            return defineClass(null, bytes, 0, bytes.length);
        }
    }

    /** A loader with one small class, all of whose methods have run. */
    static Object smallLoader() throws Exception {
        Object instance = new Loader().define(SMALL).getDeclaredConstructor().newInstance();
        instance.toString();
        return instance;
    }

    static double youngPauseMicros() {
        Heap.fullGc();
        long start = System.nanoTime();
        for (int i = 0; i < 2000; i++) Heap.youngGc();
        return (System.nanoTime() - start) / 2000 / 1e3;
    }

    static void idleLoaders() throws Exception {
        System.out.printf("young pause, no loaders: %.1f us%n", youngPauseMicros());
        long before = Metaspace.committed();
        List<Object> idle = new ArrayList<>();
        for (int i = 0; i < 100_000; i++) idle.add(smallLoader());
        System.out.printf("young pause, 100,000 idle loaders: %.1f us%n", youngPauseMicros());
        System.out.printf("committed for each: %d bytes%n", (Metaspace.committed() - before) / idle.size());
    }

    static void oneBigLoader(long maximum) throws Exception {
        List<Object> small = new ArrayList<>();
        while (Metaspace.committed() < maximum - (256 << 10)) small.add(smallLoader());
        for (int i = 0; i < small.size(); i += 2) small.set(i, null);
        System.gc();
        small.clear();

        Loader big = new Loader();
        try {
            for (int i = 0; ; i++) big.define(Compiler.compile("class C" + i + " { void run() {} }").get("C" + i));
        } catch (OutOfMemoryError full) {
            System.out.printf("big loader's share after small ones: %.1f%%%n", 100.0 * Metaspace.used(big) / maximum);
        }
    }

    /** With an argument, which is MaxMetaspaceSize in bytes, it measures fragmentation. */
    public static void main(String[] args) throws Exception {
        if (args.length == 0) idleLoaders();
        else oneBigLoader(Long.parseLong(args[0]));
    }
}
