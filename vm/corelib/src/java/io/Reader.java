package java.io;

/** A source of characters. Reading gives -1 at the end. */
public abstract class Reader implements Closeable {
    protected Reader() {}

    public abstract int read(char[] chars, int offset, int length) throws IOException;

    public int read(char[] chars) throws IOException {
        return read(chars, 0, chars.length);
    }

    public int read() throws IOException {
        char[] one = new char[1];
        return read(one, 0, 1) < 0 ? -1 : one[0];
    }

    /** Whether a read is sure not to wait. */
    public boolean ready() throws IOException {
        return false;
    }

    public abstract void close() throws IOException;

    static void checkOpen(boolean closed) throws IOException {
        if (closed) throw new IOException("Stream closed");
    }
}
