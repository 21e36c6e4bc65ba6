package java.io;

import java.util.Objects;

/** A destination for bytes. */
public abstract class OutputStream implements Closeable, Flushable {
    public static OutputStream nullOutputStream() {
        return new OutputStream() {
            public void write(int value) {}

            public void write(byte[] bytes, int offset, int length) {}
        };
    }

    public abstract void write(int value) throws IOException;

    public void write(byte[] bytes) throws IOException {
        write(bytes, 0, bytes.length);
    }

    public void write(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        for (int index = offset; index < offset + length; index++) write(bytes[index]);
    }

    public void flush() throws IOException {}

    public void close() throws IOException {}
}
