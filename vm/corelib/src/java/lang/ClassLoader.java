package java.lang;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.IdentityHashMap;
import java.util.Objects;

/**
 * Finds classes by name, asking its parent first, and defines them from bytes.
 *
 * <p>A loader and its classes keep each other alive through ordinary fields, so the collector
 * needs no special rule for them. A new loader is one small object: the VM gives it metadata only
 * when it first defines a class.
 */
public abstract class ClassLoader {
    // The VM reads and writes these two.
    private long handle;
    private Class<?> classes;

    private final ClassLoader parent;
    private final String name;
    /** The loaders, ancestors aside, whose classes this one has been given. They must outlive it. */
    private IdentityHashMap<ClassLoader, ClassLoader> dependencies;

    protected ClassLoader() {
        this(null, getSystemClassLoader());
    }

    protected ClassLoader(ClassLoader parent) {
        this(null, parent);
    }

    protected ClassLoader(String name, ClassLoader parent) {
        if (name != null && name.isEmpty()) throw new IllegalArgumentException("name must be non-empty or null");
        this.name = name;
        this.parent = parent;
    }

    public static ClassLoader getSystemClassLoader() {
        return BuiltIn.APPLICATION;
    }

    public static ClassLoader getPlatformClassLoader() {
        return BuiltIn.PLATFORM;
    }

    public final ClassLoader getParent() {
        return parent;
    }

    public String getName() {
        return name;
    }

    // Classes.

    public Class<?> loadClass(String name) throws ClassNotFoundException {
        return loadClass(name, false);
    }

    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> type = findLoadedClass(name);
        if (type == null) type = askParent(name);
        return type != null ? type : findClass(name);
    }

    protected Class<?> findClass(String name) throws ClassNotFoundException {
        throw new ClassNotFoundException(name);
    }

    protected final Class<?> findLoadedClass(String name) {
        return handle == 0 || name == null ? null : findLoaded(name);
    }

    protected final Class<?> findSystemClass(String name) throws ClassNotFoundException {
        return getSystemClassLoader().loadClass(name);
    }

    protected final Class<?> defineClass(byte[] bytes, int offset, int length) {
        return defineClass(null, bytes, offset, length);
    }

    /** Defines the class in Demi's class file {@code bytes}. With a null name, any name is accepted. */
    protected final Class<?> defineClass(String name, byte[] bytes, int offset, int length) {
        if (offset < 0 || length < 0 || offset > bytes.length - length) {
            throw new ArrayIndexOutOfBoundsException("Array region " + offset + ".." + ((long) offset + length)
                    + " out of bounds for length " + bytes.length);
        }
        if (name != null && name.startsWith("java.")) {
            throw new SecurityException("Prohibited package name: " + name.substring(0, name.lastIndexOf('.')));
        }
        return define(name, bytes, offset, offset + length);
    }

    /** Methods are linked on their first call, so there is nothing to do in advance. */
    protected final void resolveClass(Class<?> type) {
        Objects.requireNonNull(type);
    }

    protected Object getClassLoadingLock(String name) {
        return this;
    }

    protected static boolean registerAsParallelCapable() {
        return true;
    }

    // Resources.

    public static InputStream getSystemResourceAsStream(String name) {
        return getSystemClassLoader().getResourceAsStream(name);
    }

    public static URL getSystemResource(String name) {
        return getSystemClassLoader().getResource(name);
    }

    public InputStream getResourceAsStream(String name) {
        ClassLoader root = this;
        while (root != null && root != BuiltIn.APPLICATION) root = root.parent;
        byte[] bytes = readBuiltInResource(Objects.requireNonNull(name), root != null);
        if (bytes != null) return new ByteArrayInputStream(bytes);
        // The built-in loaders have nothing more, and opening their URLs leads back here.
        URL url = this instanceof BuiltIn ? null : getResource(name);
        try {
            return url == null ? null : url.openStream();
        } catch (IOException unreadable) {
            return null;
        }
    }

    public URL getResource(String name) {
        URL url = (parent == null ? BuiltIn.PLATFORM : parent).getResource(name);
        return url != null ? url : findResource(name);
    }

    protected URL findResource(String name) {
        return null;
    }

    /** The VM calls this to resolve a name that one of the loader's classes uses. */
    static Class<?> loadForVm(ClassLoader loader, String name) {
        try {
            Class<?> type = requireNamed(loader.loadClass(name), name);
            if (type.loader != null) loader.dependOn(type.loader);
            return type;
        } catch (ClassNotFoundException missing) {
            throw (NoClassDefFoundError) new NoClassDefFoundError(name.replace('.', '/')).initCause(missing);
        }
    }

    /** Asks a loader, or the core library if it is null, for exactly the class of this name. */
    static Class<?> loadThrough(ClassLoader loader, String name) throws ClassNotFoundException {
        Class<?> type = loader == null ? findBuiltIn(name, false) : loader.findLoadedClass(name);
        return requireNamed(type == null && loader != null ? loader.loadClass(name) : type, name);
    }

    private static Class<?> requireNamed(Class<?> type, String name) throws ClassNotFoundException {
        if (type == null || !type.getName().equals(name)) throw new ClassNotFoundException(name);
        return type;
    }

    private Class<?> askParent(String name) {
        // A built-in loader can say no without the cost of an exception.
        if (parent == null || parent instanceof BuiltIn) return findBuiltIn(name, parent == BuiltIn.APPLICATION);
        try {
            return parent.loadClass(name, false);
        } catch (ClassNotFoundException missing) {
            return null;
        }
    }

    private void dependOn(ClassLoader other) {
        for (ClassLoader ancestor = this; ancestor != null; ancestor = ancestor.parent) {
            if (ancestor == other) return;
        }
        if (dependencies == null) dependencies = new IdentityHashMap<>();
        dependencies.put(other, other);
    }

    private native Class<?> define(String name, byte[] bytes, int from, int to);

    private native Class<?> findLoaded(String name);

    private native void bindToApplication();

    /** A class of the core library or, if asked, of the program; null if there is none. */
    private static native Class<?> findBuiltIn(String name, boolean inApplication);

    private static native byte[] readBuiltInResource(String name, boolean inApplication);

    /** Stands for a loader inside the VM, which finds its classes without running Demi code. */
    private static final class BuiltIn extends ClassLoader {
        static final ClassLoader PLATFORM = new BuiltIn("platform", null);
        static final ClassLoader APPLICATION = new BuiltIn("app", PLATFORM);

        static {
            APPLICATION.bindToApplication();
        }

        BuiltIn(String name, ClassLoader parent) {
            super(name, parent);
        }

        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            Class<?> type = findBuiltIn(name, this == APPLICATION);
            if (type == null) throw new ClassNotFoundException(name);
            return type;
        }

        /** The empty name is the application's root folder. */
        public URL getResource(String name) {
            boolean isApplication = this == APPLICATION;
            boolean exists = name.isEmpty() ? isApplication : readBuiltInResource(name, isApplication) != null;
            return exists ? URL.ofBuiltInResource(name) : null;
        }

        /** As the JDK's print, since programs that walk the chain of parents show them. */
        public String toString() {
            String kind = this == APPLICATION ? "App" : "Platform";
            return "jdk.internal.loader.ClassLoaders$" + kind + "ClassLoader@" + Integer.toHexString(hashCode());
        }
    }
}
