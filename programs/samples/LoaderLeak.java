// flags: -XX:MaxMetaspaceSize=8m
// The classic loader leak. A plugin adds a listener to a list of the host's and never removes it.
// The listener keeps its class, the class keeps its loader, and the loader keeps all its metadata.
// Try it with --explain.
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

public class LoaderLeak {
    static final int DEPLOYMENTS = 20_000;
    public static final List<Object> listeners = new ArrayList<>();

    public static class Plugin implements AutoCloseable {
        public Plugin() {
            listeners.add(this);
        }

        @Override
        public void close() {
            listeners.remove(this);
        }
    }

    static final class PluginLoader extends ClassLoader {
        PluginLoader() {
            super(LoaderLeak.class.getClassLoader());
        }

        AutoCloseable deploy(byte[] bytes) throws ReflectiveOperationException {
            return (AutoCloseable) defineClass(null, bytes, 0, bytes.length).getDeclaredConstructor().newInstance();
        }
    }

    static String redeploy(byte[] bytes, boolean closesPlugins) throws Exception {
        try {
            for (int i = 0; i < DEPLOYMENTS; i++) {
                AutoCloseable plugin = new PluginLoader().deploy(bytes);
                if (closesPlugins) plugin.close();
            }
            return DEPLOYMENTS + " deployments";
        } catch (OutOfMemoryError e) {
            listeners.clear();
            return e.toString();
        }
    }

    static byte[] pluginBytes() throws IOException {
        try (InputStream in = LoaderLeak.class.getResourceAsStream("LoaderLeak$Plugin.class")) {
            return in.readAllBytes();
        }
    }

    public static void main(String[] args) throws Exception {
        byte[] bytes = pluginBytes();
        System.out.println("listeners removed: " + redeploy(bytes, true));
        System.out.println("listeners left:    " + redeploy(bytes, false));
    }
}
