// expected: Demi's output, not HotSpot's
// Paths go through instances to their loaders, and through loaders' classes to their statics.
import demi.Heap;
import java.lang.ref.WeakReference;
import java.util.function.Supplier;

public class WhyAliveLoader {
    public static class Plugin implements Supplier<Object> {
        static Object cache = new long[3];

        public Object get() {
            return cache;
        }
    }

    static class PluginLoader extends ClassLoader {
        Class<?> define() throws Exception {
            byte[] bytes = getResourceAsStream("WhyAliveLoader$Plugin.class").readAllBytes();
            return defineClass(null, bytes, 0, bytes.length);
        }
    }

    static Supplier<?> listener;

    public static void main(String[] args) throws Exception {
        listener = (Supplier<?>) new PluginLoader().define().getDeclaredConstructor().newInstance();
        WeakReference<ClassLoader> loader = new WeakReference<>(listener.getClass().getClassLoader());
        System.out.println(Heap.whyAlive(loader));
        // expect: static field WhyAliveLoader.listener -> WhyAliveLoader$Plugin
        // expect:   its class -> class WhyAliveLoader$Plugin
        // expect:   field loader -> WhyAliveLoader$PluginLoader

        System.out.println(Heap.whyAlive(new WeakReference<>(listener.get())));
        // expect: static field WhyAliveLoader.listener -> WhyAliveLoader$Plugin
        // expect:   its class -> class WhyAliveLoader$Plugin
        // expect:   static field WhyAliveLoader$Plugin.cache -> long[]

        listener = null;
        Heap.fullGc();
        System.out.println(Heap.whyAlive(loader)); // expect: not alive: the reference has been cleared
    }
}
