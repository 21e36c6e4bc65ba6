package java.io;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Objects;

/** Collects bytes in an array that doubles when it is full. */
public class ByteArrayOutputStream extends OutputStream {
    private byte[] buffer;
    private int size;

    public ByteArrayOutputStream() {
        this(32);
    }

    public ByteArrayOutputStream(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Negative initial size: " + capacity);
        buffer = new byte[capacity];
    }

    public void write(int value) {
        reserve(1);
        buffer[size++] = (byte) value;
    }

    public void write(byte[] bytes, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        reserve(length);
        System.arraycopy(bytes, offset, buffer, size, length);
        size += length;
    }

    public void writeBytes(byte[] bytes) {
        write(bytes, 0, bytes.length);
    }

    private void reserve(int length) {
        if (length > buffer.length - size) buffer = Arrays.copyOf(buffer, Math.max(size + length, 2 * buffer.length));
    }

    public void writeTo(OutputStream destination) throws IOException {
        destination.write(buffer, 0, size);
    }

    public void reset() {
        size = 0;
    }

    public int size() {
        return size;
    }

    public byte[] toByteArray() {
        return Arrays.copyOf(buffer, size);
    }

    public String toString() {
        return new String(buffer, 0, size);
    }

    public String toString(Charset charset) {
        return charset.decodeBytes(buffer, 0, size);
    }

    public String toString(String charset) throws UnsupportedEncodingException {
        return toString(Charset.forEncoding(charset));
    }
}
