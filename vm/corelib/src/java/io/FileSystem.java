package java.io;

/** All that a program can do with files, which is to read them. The VM keeps none open. */
final class FileSystem {
    static final int MISSING = 0;
    static final int REGULAR_FILE = 1;
    static final int DIRECTORY = 2;

    private FileSystem() {}

    /** One of the constants above, or another number for a device or a pipe. */
    static native int kind(String path);

    /** The size in bytes, or 0 if it is unknown. */
    static native long length(String path);

    /** Milliseconds since 1970, or 0 if unknown. */
    static native long lastModified(String path);

    /** The names in a directory, sorted, or null if it cannot be read. */
    static native String[] names(String path);

    /** Why the file cannot be opened for reading, in the system's words, or null if it can. */
    static native String obstacle(String path);

    /** Reads from {@code position} into a range of {@code bytes}, and returns the count. */
    static native int read(String path, long position, byte[] bytes, int from, int to) throws IOException;

    static native String workingDirectory();
}
