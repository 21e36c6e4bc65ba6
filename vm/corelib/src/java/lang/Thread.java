package java.lang;

/**
 * The program's one thread. Demi cannot start another, but finalizers and cleaners see themselves on
 * threads with the JDK's names.
 */
public final class Thread {
    /** Hears of the exception that ends the program, in place of the printed stack trace. */
    public interface UncaughtExceptionHandler {
        void uncaughtException(Thread thread, Throwable exception);
    }

    private static final Thread MAIN = new Thread("main");
    private static final int NANOS_PER_MILLI = 1_000_000;

    private static UncaughtExceptionHandler defaultHandler;
    private static Thread latestStandIn;

    private String name;
    private boolean isInterrupted;
    private UncaughtExceptionHandler handler;
    private ClassLoader contextLoader;

    private Thread(String name) {
        this.name = name;
    }

    public static Thread currentThread() {
        String name = LibraryAccess.standInName;
        if (name == null) return MAIN;
        if (latestStandIn == null || latestStandIn.name != name) latestStandIn = new Thread(name);
        return latestStandIn;
    }

    public static void sleep(long millis) throws InterruptedException {
        sleep(millis, 0);
    }

    public static void sleep(long millis, int nanos) throws InterruptedException {
        if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
        if (nanos < 0 || nanos >= NANOS_PER_MILLI) {
            throw new IllegalArgumentException("nanosecond timeout value out of range");
        }
        if (interrupted()) throw new InterruptedException("sleep interrupted");
        pause(millis, nanos);
    }

    /** Lets pending finalizers and cleaners run, as their threads would on a JVM. */
    public static void yield() {
        System.runFinalization();
    }

    public static void onSpinWait() {
        System.runFinalization();
    }

    public static boolean interrupted() {
        Thread current = currentThread();
        boolean was = current.isInterrupted;
        current.isInterrupted = false;
        return was;
    }

    public void interrupt() {
        isInterrupted = true;
    }

    public boolean isInterrupted() {
        return isInterrupted;
    }

    public String getName() {
        return name;
    }

    public void setName(String name) {
        if (name == null) throw new NullPointerException("'name' is null");
        this.name = name;
    }

    /** The number that JDK 25 gives its main thread, or else another. */
    public long threadId() {
        return this == MAIN ? 3 : 4;
    }

    public long getId() {
        return threadId();
    }

    public boolean isAlive() {
        return true;
    }

    public boolean isDaemon() {
        return this != MAIN;
    }

    public StackTraceElement[] getStackTrace() {
        return new Throwable().getStackTrace();
    }

    public static void dumpStack() {
        new Exception("Stack trace").printStackTrace();
    }

    public ClassLoader getContextClassLoader() {
        return contextLoader == null ? ClassLoader.getSystemClassLoader() : contextLoader;
    }

    public void setContextClassLoader(ClassLoader loader) {
        contextLoader = loader;
    }

    public static UncaughtExceptionHandler getDefaultUncaughtExceptionHandler() {
        return defaultHandler;
    }

    public static void setDefaultUncaughtExceptionHandler(UncaughtExceptionHandler handler) {
        defaultHandler = handler;
    }

    public void setUncaughtExceptionHandler(UncaughtExceptionHandler handler) {
        this.handler = handler;
    }

    public String toString() {
        return "Thread[#" + threadId() + "," + name + ",5,main]";
    }

    /** The VM calls this with the exception that ended {@code main}. */
    static void dispatchUncaught(Throwable exception) {
        UncaughtExceptionHandler chosen = MAIN.handler != null ? MAIN.handler : defaultHandler;
        if (chosen != null) {
            chosen.uncaughtException(MAIN, exception);
        } else {
            System.err.print("Exception in thread \"" + MAIN.name + "\" ");
            exception.printStackTrace(System.err);
        }
    }

    private static native void pause(long millis, int nanos);
}
