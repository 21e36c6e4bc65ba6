package java.io;

import java.util.Objects;

/** A source of bytes. Reading gives -1 at the end. */
public abstract class InputStream implements Closeable {
    static final int BUFFER_SIZE = 8192;
    /** Small, because class loaders in small heaps read whole class files. */
    private static final int TRANSFER_SIZE = 1024;

    public abstract int read() throws IOException;

    public int read(byte[] bytes) throws IOException {
        return read(bytes, 0, bytes.length);
    }

    public int read(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        for (int count = 0; count < length; count++) {
            int next = read();
            if (next < 0) return count == 0 ? -1 : count;
            bytes[offset + count] = (byte) next;
        }
        return length;
    }

    public byte[] readAllBytes() throws IOException {
        return readNBytes(Integer.MAX_VALUE);
    }

    public byte[] readNBytes(int limit) throws IOException {
        if (limit < 0) throw new IllegalArgumentException("len < 0");
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(Math.min(limit, available()));
        transfer(bytes, limit);
        return bytes.toByteArray();
    }

    public int readNBytes(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        byte[] read = readNBytes(length);
        System.arraycopy(read, 0, bytes, offset, read.length);
        return read.length;
    }

    public long transferTo(OutputStream destination) throws IOException {
        return transfer(Objects.requireNonNull(destination), Long.MAX_VALUE);
    }

    public long skip(long count) throws IOException {
        return transfer(OutputStream.nullOutputStream(), count);
    }

    private long transfer(OutputStream destination, long limit) throws IOException {
        byte[] buffer = new byte[TRANSFER_SIZE];
        long total = 0;
        while (total < limit) {
            int count = read(buffer, 0, (int) Math.min(buffer.length, limit - total));
            if (count < 0) break;
            destination.write(buffer, 0, count);
            total += count;
        }
        return total;
    }

    /** How many bytes can be read without waiting. */
    public int available() throws IOException {
        return 0;
    }

    public void close() throws IOException {}
}
