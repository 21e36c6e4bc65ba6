package java.lang;

/** The heap's figures, and control of the process. */
public class Runtime {
    private static final Runtime INSTANCE = new Runtime();

    private Runtime() {}

    public static Runtime getRuntime() {
        return INSTANCE;
    }

    /** The bytes that objects may fill before the heap has to grow. */
    public native long totalMemory();

    /** The part of {@link #totalMemory} that no object occupies. */
    public native long freeMemory();

    /** What {@link #totalMemory} can grow to. */
    public native long maxMemory();

    public native int availableProcessors();

    public void gc() {
        System.gc();
    }

    public void runFinalization() {
        System.runFinalization();
    }

    public void exit(int status) {
        System.exit(status);
    }

    public void halt(int status) {
        System.exit(status);
    }
}
