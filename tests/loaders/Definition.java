// What defineClass accepts, and the error for each thing that it does not.
import support.Isolating;

public class Definition {
    static final String PLUGIN = "Definition$Plugin";
    static final byte[] BYTES = Isolating.bytesOf(PLUGIN);

    public static class Plugin {}

    public static class Child extends Plugin {}

    static class Exposed extends ClassLoader {
        Class<?> define(byte[] bytes, int offset, int length) {
            return defineClass(null, bytes, offset, length);
        }
    }

    static void attempt(Runnable definition) {
        try {
            definition.run();
            System.out.println("defined");
        } catch (LinkageError | RuntimeException e) {
            boolean isDuplicate = e.getMessage().contains("attempted duplicate class definition for " + PLUGIN);
            System.out.println(isDuplicate ? "duplicate" : e.toString());
        }
    }

    public static void main(String[] args) {
        Isolating loader = new Isolating();
        System.out.println(loader.define(null, BYTES).getName()); // expect: Definition$Plugin
        attempt(() -> loader.define(PLUGIN, BYTES)); // expect: duplicate

        byte[] padded = new byte[BYTES.length + 9];
        System.arraycopy(BYTES, 0, padded, 4, BYTES.length);
        attempt(() -> new Exposed().define(padded, 4, BYTES.length)); // expect: defined

        attempt(() -> new Isolating().define("Other", BYTES));
        // expect: java.lang.NoClassDefFoundError: Other (wrong name: Definition$Plugin)
        attempt(() -> new Isolating().define("java.lang.Plugin", BYTES));
        // expect: java.lang.SecurityException: Prohibited package name: java.lang

        // A failed definition leaves the name free.
        byte[] child = Isolating.bytesOf("Definition$Child");
        Isolating orphan = new Isolating((ClassLoader) null);
        attempt(() -> orphan.define(null, child)); // expect: java.lang.NoClassDefFoundError: Definition$Plugin
        orphan.define(null, BYTES);
        attempt(() -> orphan.define(null, child)); // expect: defined

        // A name that the loader has resolved through its parent is taken.
        Isolating resolver = new Isolating();
        resolver.define(null, child);
        attempt(() -> resolver.define(null, BYTES)); // expect: duplicate
    }
}
