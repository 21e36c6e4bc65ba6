package demi;

import java.util.ArrayList;
import java.util.HashMap;

/** Holds the classes of one snippet of {@code demi repl}. The VM calls the static methods. */
final class SnippetLoader extends ClassLoader {
    private static final int RESERVE_BYTES = 64 * 1024;

    /** By number; null where a snippet has been dropped. */
    private static final ArrayList<SnippetLoader> KEPT = new ArrayList<>();

    /** Given up when variables have filled the heap, so that a snippet can still empty them. */
    private static byte[] reserve;

    private final HashMap<String, byte[]> classFiles = new HashMap<>();
    private final ArrayList<SnippetLoader> used = new ArrayList<>();

    static void add(int snippet, String name, byte[] classFile) {
        if (reserve == null && Runtime.getRuntime().freeMemory() > 8 * RESERVE_BYTES) {
            reserve = new byte[RESERVE_BYTES];
        }
        loaderOf(snippet).classFiles.put(name, classFile);
    }

    static void link(int snippet, int other) {
        loaderOf(snippet).used.add(loaderOf(other));
    }

    static void drop(int snippet) {
        if (snippet < KEPT.size()) KEPT.set(snippet, null);
    }

    static Class<?> find(int snippet, String name) throws ClassNotFoundException {
        return loaderOf(snippet).loadClass(name);
    }

    static void releaseReserve() {
        reserve = null;
    }

    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] classFile = classFiles.get(name);
        if (classFile != null) return defineClass(name, classFile, 0, classFile.length);
        for (SnippetLoader other : used) {
            if (other.classFiles.containsKey(name)) return other.loadClass(name);
        }
        throw new ClassNotFoundException(name);
    }

    private static SnippetLoader loaderOf(int snippet) {
        while (KEPT.size() <= snippet) KEPT.add(null);
        if (KEPT.get(snippet) == null) KEPT.set(snippet, new SnippetLoader());
        return KEPT.get(snippet);
    }
}
