package demi;

/** Lets a program look at the native memory that holds its classes. Sizes are in bytes. */
public final class Metaspace {
    private Metaspace() {}

    public static native long used();

    /** What one loader's classes use; null stands for the core library's loader. */
    public static native long used(ClassLoader loader);

    public static native long committed();

    /** Committing more than this starts a full collection, which may unload classes. */
    public static native long highWaterMark();

    /** The loaders that have metadata and have not been unloaded, the built-in ones included. */
    public static native int loaderCount();
}
