package java.io;

/** A destination for characters. */
public abstract class Writer implements Appendable, Closeable, Flushable {
    protected Writer() {}

    public abstract void write(char[] chars, int offset, int length) throws IOException;

    public void write(char[] chars) throws IOException {
        write(chars, 0, chars.length);
    }

    public void write(int character) throws IOException {
        write(new char[] {(char) character}, 0, 1);
    }

    public void write(String text) throws IOException {
        write(text.toCharArray(), 0, text.length());
    }

    public void write(String text, int offset, int length) throws IOException {
        write(text.substring(offset, offset + length));
    }

    public Writer append(CharSequence text) throws IOException {
        write(String.valueOf(text));
        return this;
    }

    public Writer append(CharSequence text, int start, int end) throws IOException {
        return append(String.valueOf(text).substring(start, end));
    }

    public Writer append(char character) throws IOException {
        write(character);
        return this;
    }

    public abstract void flush() throws IOException;

    public abstract void close() throws IOException;
}
