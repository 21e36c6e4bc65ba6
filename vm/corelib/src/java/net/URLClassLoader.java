package java.net;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Loads Demi's class files from folders. As in Java, a folder's URL must end in a slash. */
public class URLClassLoader extends ClassLoader implements Closeable {
    private final List<URL> folders;
    private boolean closed;

    public URLClassLoader(URL[] folders) {
        this(folders, getSystemClassLoader());
    }

    public URLClassLoader(URL[] folders, ClassLoader parent) {
        this(null, folders, parent);
    }

    public URLClassLoader(String name, URL[] folders, ClassLoader parent) {
        super(name, parent);
        this.folders = new ArrayList<>(Arrays.asList(folders));
    }

    public static URLClassLoader newInstance(URL[] folders) {
        return new URLClassLoader(folders);
    }

    public static URLClassLoader newInstance(URL[] folders, ClassLoader parent) {
        return new URLClassLoader(folders, parent);
    }

    public URL[] getURLs() {
        return folders.toArray(new URL[0]);
    }

    protected void addURL(URL folder) {
        if (folder != null && !folders.contains(folder)) folders.add(folder);
    }

    protected Class<?> findClass(String name) throws ClassNotFoundException {
        URL location = findResource(name.replace('.', '/') + ".class");
        if (location == null) throw new ClassNotFoundException(name);
        try {
            byte[] bytes = location.openStream().readAllBytes();
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException unreadable) {
            throw new ClassNotFoundException(name, unreadable);
        }
    }

    public URL findResource(String name) {
        boolean leavesFolder = (Path.of("./" + name).normalize() + "/").startsWith("../");
        if (closed || leavesFolder) return null;
        for (URL folder : folders) {
            URL location = folder.child(name);
            if (folder.getPath().endsWith("/") && location.exists()) return location;
        }
        return null;
    }

    /** Classes that are already loaded stay usable; no more are found. */
    public void close() throws IOException {
        closed = true;
    }
}
