package java.io;

import java.util.Objects;

/** Reads another reader in blocks, and splits it into lines. */
public class BufferedReader extends Reader {
    private final Reader source;
    private final char[] buffer;
    private int position;
    private int limit;
    /** The last line ended in a carriage return, so a line feed next is part of that ending. */
    private boolean afterReturn;
    private boolean closed;

    public BufferedReader(Reader source) {
        this(source, InputStream.BUFFER_SIZE);
    }

    public BufferedReader(Reader source, int size) {
        this.source = Objects.requireNonNull(source);
        buffer = new char[BufferedInputStream.checkBufferSize(size)];
    }

    /** The next line without its ending, or null at the end of the input. */
    public String readLine() throws IOException {
        if (!fill()) return null;
        String start = takeUpToLineEnd();
        if (position < limit) return endLine(start);
        StringBuilder line = new StringBuilder(start);
        while (position == limit && fill()) line.append(takeUpToLineEnd());
        return position < limit ? endLine(line.toString()) : line.toString();
    }

    private String takeUpToLineEnd() {
        char[] buffer = this.buffer;
        int start = position;
        int end = start;
        while (end < limit && buffer[end] != '\n' && buffer[end] != '\r') end++;
        position = end;
        return new String(buffer, start, end - start);
    }

    private String endLine(String line) {
        afterReturn = buffer[position++] == '\r';
        return line;
    }

    public int read() throws IOException {
        return fill() ? buffer[position++] : -1;
    }

    public int read(char[] chars, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, chars.length);
        if (length > 0 && !fill()) return -1;
        int count = Math.min(length, limit - position);
        System.arraycopy(buffer, position, chars, offset, count);
        position += count;
        return count;
    }

    /** Makes at least one character available, or returns false at the end of the input. */
    private boolean fill() throws IOException {
        checkOpen(closed);
        while (position == limit || afterReturn) {
            if (position < limit) {
                afterReturn = false;
                if (buffer[position] == '\n') position++;
            } else {
                int count = source.read(buffer, 0, buffer.length);
                if (count < 0) return false;
                position = 0;
                limit = count;
            }
        }
        return true;
    }

    public boolean ready() throws IOException {
        checkOpen(closed);
        boolean onlyLineFeed = afterReturn && position + 1 == limit && buffer[position] == '\n';
        return position < limit && !onlyLineFeed || source.ready();
    }

    public void close() throws IOException {
        closed = true;
        source.close();
    }
}
