package java.lang;

/** Not in Java: what {@code java.lang.ref} and {@code java.lang.reflect} need from inside this package. */
public final class LibraryAccess {
    /** The thread on which a JVM would run the current code, unless that is the main one. */
    static String standInName;

    private LibraryAccess() {}

    public static void standInFor(String threadName) {
        standInName = threadName;
    }

    public static void runFinalizer(Object object) throws Throwable {
        object.finalize();
    }

    /** How class files spell the type: {@code I}, {@code [J}, {@code Ljava.lang.String;}. */
    public static String descriptorOf(Class<?> type) {
        return type.descriptor();
    }

    /** Runs the class's static initialiser, unless it has run. */
    public static native void initialize(Class<?> type);

    /** The class of the innermost running method outside the core library, or null. */
    public static native Class<?> callerClass();
}
