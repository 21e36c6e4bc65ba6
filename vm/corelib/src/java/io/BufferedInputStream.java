package java.io;

/** Reads another stream in blocks. */
public class BufferedInputStream extends InputStream {
    /** Null once closed. */
    private InputStream source;
    private final byte[] buffer;
    private int position;
    private int limit;

    public BufferedInputStream(InputStream source) {
        this(source, BUFFER_SIZE);
    }

    public BufferedInputStream(InputStream source, int size) {
        this.source = source;
        buffer = new byte[checkBufferSize(size)];
    }

    static int checkBufferSize(int size) {
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
        return size;
    }

    public int read() throws IOException {
        if (position >= limit) {
            position = 0;
            limit = Math.max(source().read(buffer, 0, buffer.length), 0);
        }
        return position < limit ? buffer[position++] & 0xFF : -1;
    }

    public int read(byte[] bytes, int offset, int length) throws IOException {
        if (position >= limit) return source().read(bytes, offset, length);
        int count = Math.min(length, limit - position);
        System.arraycopy(buffer, position, bytes, offset, count);
        position += count;
        return count == length || source.available() == 0
                ? count
                : count + Math.max(source.read(bytes, offset + count, length - count), 0);
    }

    public int available() throws IOException {
        return limit - position + source().available();
    }

    public void close() throws IOException {
        InputStream open = source;
        source = null;
        limit = 0;
        if (open != null) open.close();
    }

    private InputStream source() throws IOException {
        if (source == null) throw new IOException("Stream closed");
        return source;
    }
}
