package java.io;

import java.util.Objects;

/** A writer that gathers text and hands it on in blocks. */
abstract class BlockWriter extends Writer {
    private final StringBuilder pending = new StringBuilder();
    private final int capacity;
    private final Flushable destination;
    private boolean closed;

    BlockWriter(Flushable destination, int capacity) {
        this.destination = Objects.requireNonNull(destination);
        this.capacity = capacity;
    }

    abstract void handOn(String block) throws IOException;

    public void write(char[] chars, int offset, int length) throws IOException {
        write(new String(chars, offset, length));
    }

    public void write(int character) throws IOException {
        pending.append((char) character);
        drainAt(capacity);
    }

    public void write(String text) throws IOException {
        pending.append(Objects.requireNonNull(text));
        drainAt(capacity);
    }

    public void flush() throws IOException {
        drainAt(1);
        destination.flush();
    }

    public void close() throws IOException {
        if (closed) return;
        flush();
        closed = true;
        ((Closeable) destination).close();
    }

    private void drainAt(int threshold) throws IOException {
        Reader.checkOpen(closed);
        int length = pending.length();
        // Half of a surrogate pair cannot be encoded, so it waits for the other half.
        if (length < threshold || Character.isHighSurrogate(pending.charAt(length - 1))) return;
        handOn(pending.toString());
        pending.setLength(0);
    }
}
