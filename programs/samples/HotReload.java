// expected: Demi's output, not HotSpot's
// Hot-reloading a plugin. Each version is compiled while the program runs and gets a loader of its
// own. Once the host lets go of a version, a full collection frees its classes in bulk.
// Try it with -Xlog:class+load,class+unload.
import demi.Compiler;
import demi.Metaspace;
import java.util.Map;

public class HotReload {
    /** Belongs to the host's loader, so every version means the same type by it. */
    public interface Pricing {
        int priceOf(int items);
    }

    static final class PluginLoader extends ClassLoader {
        private final Map<String, byte[]> classes;

        PluginLoader(String source) {
            super(HotReload.class.getClassLoader());
            classes = Compiler.compile(source);
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] bytes = classes.get(name);
            if (bytes == null) throw new ClassNotFoundException(name);
            return defineClass(name, bytes, 0, bytes.length);
        }
    }

    static Pricing load(String formula) throws ReflectiveOperationException {
        String source = """
                public class Plugin implements HotReload.Pricing {
                    public int priceOf(int items) { return %s; }
                }
                """.formatted(formula);
        return (Pricing) new PluginLoader(source).loadClass("Plugin").getDeclaredConstructor().newInstance();
    }

    public static void main(String[] args) throws ReflectiveOperationException {
        int builtIn = Metaspace.loaderCount();
        String[] versions = {"items * 30", "items * 30 - items / 3 * 30", "Math.min(items * 30, 150)"};
        Pricing pricing;
        for (String formula : versions) {
            pricing = load(formula);
            System.out.printf("%-28s ten items cost %d%n", formula, pricing.priceOf(10));

            int before = Metaspace.loaderCount() - builtIn;
            System.gc();
            int after = Metaspace.loaderCount() - builtIn;
            System.out.println("  versions in memory: " + before + ", and after a collection: " + after);
        }
    }
}
