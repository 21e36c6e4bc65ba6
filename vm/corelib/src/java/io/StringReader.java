package java.io;

import java.util.Objects;

/** Reads the characters of a string. */
public class StringReader extends Reader {
    private final String text;
    private int position;
    private boolean closed;

    public StringReader(String text) {
        this.text = Objects.requireNonNull(text);
    }

    public int read() throws IOException {
        checkOpen(closed);
        return isUsedUp() ? -1 : text.charAt(position++);
    }

    public int read(char[] chars, int offset, int length) throws IOException {
        checkOpen(closed);
        Objects.checkFromIndexSize(offset, length, chars.length);
        if (length > 0 && isUsedUp()) return -1;
        int count = Math.min(length, text.length() - position);
        text.getChars(position, position + count, chars, offset);
        position += count;
        return count;
    }

    final boolean isUsedUp() {
        return position == text.length();
    }

    public boolean ready() throws IOException {
        checkOpen(closed);
        return true;
    }

    public void close() {
        closed = true;
    }
}
