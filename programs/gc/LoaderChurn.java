// flags: -Xmx32m -XX:MaxMetaspaceSize=16m
// Defines one class over and over, each time in a loader of its own, and keeps a few at random.
// Those must go on working, with statics of their own, while all the others are unloaded.
import java.io.InputStream;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntSupplier;

public class LoaderChurn {
    static final String PLUGIN = "LoaderChurn$Counter";

    public static class Counter implements IntSupplier {
        private static int count;

        @Override
        public int getAsInt() {
            return ++count;
        }
    }

    static class OneClassLoader extends ClassLoader {
        Class<?> define(byte[] bytes) {
            return defineClass(PLUGIN, bytes, 0, bytes.length);
        }
    }

    static class Tenant {
        final IntSupplier counter;
        int calls;

        Tenant(byte[] bytes) throws Exception {
            OneClassLoader loader = new OneClassLoader();
            loaders.add(new WeakReference<>(loader));
            counter = (IntSupplier) loader.define(bytes).getDeclaredConstructor().newInstance();
        }

        void call() {
            if (counter.getAsInt() != ++calls) throw new AssertionError("a class lost its statics, or shares them");
        }
    }

    static final List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
    static final Tenant[] tenants = new Tenant[16];
    static final Random random = new Random(8);

    static void churn(byte[] bytes) throws Exception {
        for (int i = 0; i < 500; i++) {
            tenants[random.nextInt(tenants.length)] = new Tenant(bytes);
            for (Tenant tenant : tenants) {
                if (tenant != null) tenant.call();
            }
        }
    }

    static int loadersLeft() {
        System.gc();
        loaders.removeIf(loader -> loader.get() == null);
        return loaders.size();
    }

    public static void main(String[] args) throws Exception {
        byte[] bytes;
        try (InputStream in = LoaderChurn.class.getResourceAsStream(PLUGIN + ".class")) {
            bytes = in.readAllBytes();
        }
        for (int round = 1; round <= 6; round++) {
            churn(bytes);
            System.out.println("round " + round + ": " + loaders.size() + " loaders tracked, " + loadersLeft() + " left after a collection");
        }
        Arrays.fill(tenants, null);
        System.out.println("no tenants: " + loadersLeft() + " left");
    }
}
