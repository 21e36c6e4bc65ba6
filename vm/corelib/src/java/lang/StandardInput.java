package java.lang;

import java.io.InputStream;
import java.util.Objects;

/** {@link System#in}. The VM buffers it. */
final class StandardInput extends InputStream {
    public native int read();

    public int read(byte[] bytes, int offset, int count) {
        Objects.checkFromIndexSize(offset, count, bytes.length);
        return count == 0 ? 0 : readSome(bytes, offset, offset + count);
    }

    public native int available();

    /** Waits for at least one byte, and returns how many it stored, or -1 at the end. */
    private static native int readSome(byte[] bytes, int from, int to);
}
