package support;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** Defines its own copy of the classes that it is told to, and leaves the rest to its parent. */
public class Isolating extends ClassLoader {
    private final List<String> own;

    public Isolating(String... own) {
        this(Isolating.class.getClassLoader(), own);
    }

    public Isolating(ClassLoader parent, String... own) {
        super(parent);
        this.own = List.of(own);
    }

    public static byte[] bytesOf(String name) {
        String file = name.replace('.', '/') + ".class";
        try (InputStream in = Isolating.class.getClassLoader().getResourceAsStream(file)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new IllegalStateException(e);
        }
    }

    public Class<?> define(String name, byte[] bytes) {
        return defineClass(name, bytes, 0, bytes.length);
    }

    public Object make(String name) throws ReflectiveOperationException {
        return loadClass(name).getDeclaredConstructor().newInstance();
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!own.contains(name)) return super.loadClass(name, resolve);
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : define(name, bytesOf(name));
    }
}
