// Reloads a plugin of the usual kind again and again: it has fields, a static initialiser and a
// supertype from the host, and its loader overrides loadClass to look at itself first.
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

public class Plugins {
    public interface Handler {
        int handle(String request);
    }

    public static class Greeter implements Handler {
        private static final int[] WEIGHTS = {3, 1, 4};

        private final List<String> seen = new ArrayList<>();
        private final String greeting = "hello";

        public int handle(String request) {
            seen.add(greeting + ", " + request);
            int total = 0;
            for (int weight : WEIGHTS) total += weight * seen.get(0).length();
            return total;
        }

        @Override
        public String toString() {
            return "Greeter" + seen;
        }
    }

    static final String PLUGIN = "Plugins$Greeter";

    static final class ChildFirstLoader extends ClassLoader {
        private final byte[] bytes;

        ChildFirstLoader(byte[] bytes) {
            super(Plugins.class.getClassLoader());
            this.bytes = bytes;
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!name.equals(PLUGIN)) return super.loadClass(name, resolve);
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
        }
    }

    public static void main(String[] args) throws Exception {
        int loaders = args.length > 0 ? Integer.parseInt(args[0]) : 50_000;
        byte[] bytes;
        try (InputStream in = Plugins.class.getResourceAsStream(PLUGIN + ".class")) {
            bytes = in.readAllBytes();
        }
        long sum = 0;
        for (int i = 0; i < loaders; i++) {
            Class<?> type = new ChildFirstLoader(bytes).loadClass(PLUGIN);
            Handler handler = (Handler) type.getDeclaredConstructor().newInstance();
            sum += handler.handle("request " + i);
        }
        System.out.println(sum);
    }
}
