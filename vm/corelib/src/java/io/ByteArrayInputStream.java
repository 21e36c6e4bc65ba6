package java.io;

import java.util.Arrays;
import java.util.Objects;

/** Reads the bytes of an array. */
public class ByteArrayInputStream extends InputStream {
    private final byte[] source;
    private final int limit;
    private int position;

    public ByteArrayInputStream(byte[] source) {
        this(source, 0, source.length);
    }

    public ByteArrayInputStream(byte[] source, int offset, int length) {
        this.source = source;
        position = offset;
        limit = (int) Math.min((long) offset + length, source.length);
    }

    public int read() {
        return position < limit ? source[position++] & 0xFF : -1;
    }

    public int read(byte[] bytes, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        if (position >= limit) return -1;
        int count = Math.min(length, limit - position);
        System.arraycopy(source, position, bytes, offset, count);
        position += count;
        return count;
    }

    public byte[] readAllBytes() {
        byte[] rest = Arrays.copyOfRange(source, position, limit);
        position = limit;
        return rest;
    }

    public int available() {
        return limit - position;
    }
}
