package java.io;

/** Passes bytes to another stream in blocks. */
public class BufferedOutputStream extends OutputStream {
    private final OutputStream destination;
    private final ByteArrayOutputStream pending = new ByteArrayOutputStream();
    private final int capacity;

    public BufferedOutputStream(OutputStream destination) {
        this(destination, InputStream.BUFFER_SIZE);
    }

    public BufferedOutputStream(OutputStream destination, int size) {
        this.destination = destination;
        capacity = BufferedInputStream.checkBufferSize(size);
    }

    public void write(int value) throws IOException {
        makeRoom(1);
        pending.write(value);
    }

    public void write(byte[] bytes, int offset, int length) throws IOException {
        makeRoom(length);
        (length < capacity ? pending : destination).write(bytes, offset, length);
    }

    public void flush() throws IOException {
        makeRoom(capacity);
        destination.flush();
    }

    public void close() throws IOException {
        flush();
        destination.close();
    }

    private void makeRoom(int length) throws IOException {
        if (length > capacity - pending.size()) {
            pending.writeTo(destination);
            pending.reset();
        }
    }
}
