package java.lang;

import java.io.InputStream;
import java.io.PrintStream;
import java.util.Properties;

/** The standard streams, clocks, properties and other services of the process. */
public final class System {
    public static InputStream in = new StandardInput();
    public static PrintStream out = PrintStream.standardStream(false);
    public static PrintStream err = PrintStream.standardStream(true);

    private static Properties properties;

    private System() {}

    public static void setIn(InputStream stream) {
        in = stream;
    }

    public static void setOut(PrintStream stream) {
        out = stream;
    }

    public static void setErr(PrintStream stream) {
        err = stream;
    }

    public static native void arraycopy(Object source, int sourceStart, Object target, int targetStart, int length);

    public static native int identityHashCode(Object object);

    public static native long currentTimeMillis();

    public static native long nanoTime();

    /** Runs a full collection, then the finalizers and cleaners that it made due. */
    public static native void gc();

    public static native void runFinalization();

    public static native void exit(int status);

    public static native String getenv(String name);

    public static String lineSeparator() {
        return "\n";
    }

    public static Properties getProperties() {
        if (properties == null) {
            Properties initial = new Properties();
            String[] pairs = initialProperties();
            for (int i = 0; i < pairs.length; i += 2) initial.setProperty(pairs[i], pairs[i + 1]);
            properties = initial;
        }
        return properties;
    }

    public static String getProperty(String key) {
        return getProperties().getProperty(checked(key));
    }

    public static String getProperty(String key, String fallback) {
        String value = getProperty(key);
        return value == null ? fallback : value;
    }

    public static String setProperty(String key, String value) {
        return (String) getProperties().setProperty(checked(key), value);
    }

    public static String clearProperty(String key) {
        return (String) getProperties().remove(checked(key));
    }

    /** For {@link Integer#getInteger} and its kin, which accept any key. */
    static String propertyOrNull(String key) {
        return key == null || key.isEmpty() ? null : getProperty(key);
    }

    private static String checked(String key) {
        if (key == null) throw new NullPointerException("key can't be null");
        if (key.isEmpty()) throw new IllegalArgumentException("key can't be empty");
        return key;
    }

    /** Keys and values in turn: the defaults, then the {@code -D} options. */
    private static native String[] initialProperties();
}
