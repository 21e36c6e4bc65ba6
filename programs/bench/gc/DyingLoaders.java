// One-class loaders come and go, and the latest stay alive.
// flags: -XX:MetaspaceSize=32m
// megabytes: 16 young, 48 old
import java.io.InputStream;

public class DyingLoaders {
    public static class Plugin {
        static final int[] STATE = new int[8];
    }

    static final class Loader extends ClassLoader {
        Class<?> define(byte[] bytes) {
            return defineClass("DyingLoaders$Plugin", bytes, 0, bytes.length);
        }
    }

    public static void main(String[] args) throws Exception {
        int scale = args.length > 0 ? Integer.parseInt(args[0]) : 1;
        byte[] bytes;
        try (InputStream in = DyingLoaders.class.getResourceAsStream("DyingLoaders$Plugin.class")) {
            bytes = in.readAllBytes();
        }

        Object[] plugins = new Object[1000 * scale];
        for (int i = 0; i < 60_000; i++) {
            plugins[i % plugins.length] = new Loader().define(bytes).getDeclaredConstructor().newInstance();
        }
        System.gc();
        System.out.println(plugins[0].getClass() != plugins[1].getClass());
    }
}
