package java.io;

/** Passes characters to another writer in blocks. */
public class BufferedWriter extends BlockWriter {
    private final Writer writer;

    public BufferedWriter(Writer writer) {
        this(writer, InputStream.BUFFER_SIZE);
    }

    public BufferedWriter(Writer writer, int size) {
        super(writer, BufferedInputStream.checkBufferSize(size));
        this.writer = writer;
    }

    public void newLine() throws IOException {
        write('\n');
    }

    final void handOn(String block) throws IOException {
        writer.write(block);
    }
}
