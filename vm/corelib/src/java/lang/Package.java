package java.lang;

import java.util.HashMap;
import java.util.WeakHashMap;

/** A package of one class loader. All its classes share one such object. */
public class Package {
    /** A package does not refer to its loader, so an entry never keeps a loader alive. */
    private static final WeakHashMap<ClassLoader, HashMap<String, Package>> BY_LOADER = new WeakHashMap<>();

    private final String name;

    private Package(String name) {
        this.name = name;
    }

    static Package of(ClassLoader loader, String name) {
        return BY_LOADER.computeIfAbsent(loader, absent -> new HashMap<>()).computeIfAbsent(name, Package::new);
    }

    public String getName() {
        return name;
    }

    public int hashCode() {
        return name.hashCode();
    }

    public String toString() {
        return "package " + name;
    }
}
