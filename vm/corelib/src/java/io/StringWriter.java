package java.io;

/** Collects characters into a string. */
public class StringWriter extends Writer {
    private final StringBuffer text = new StringBuffer();

    public StringWriter() {}

    public StringWriter(int capacity) {}

    public void write(char[] chars, int offset, int length) {
        write(new String(chars, offset, length));
    }

    public void write(int character) {
        text.append((char) character);
    }

    public void write(String string) {
        text.append(string);
    }

    public void write(String string, int offset, int length) {
        text.append(string, offset, offset + length);
    }

    public StringWriter append(CharSequence string) {
        text.append(string);
        return this;
    }

    public StringWriter append(char character) {
        write(character);
        return this;
    }

    public StringBuffer getBuffer() {
        return text;
    }

    public String toString() {
        return text.toString();
    }

    public void flush() {}

    public void close() throws IOException {}
}
