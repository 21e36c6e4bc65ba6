package java.io;

import java.nio.charset.Charset;
import java.util.Objects;

/** Decodes a stream of bytes, a block at a time. */
public class InputStreamReader extends Reader {
    private final InputStream source;
    private final Charset charset;
    private final byte[] bytes = new byte[InputStream.BUFFER_SIZE];
    /** How many bytes at the start of the block begin a character whose rest has not come yet. */
    private int carried;
    private StringReader decoded = new StringReader("");

    public InputStreamReader(InputStream source) {
        this(source, Charset.defaultCharset());
    }

    public InputStreamReader(InputStream source, String charset) throws UnsupportedEncodingException {
        this(source, Charset.forEncoding(charset));
    }

    public InputStreamReader(InputStream source, Charset charset) {
        this.source = Objects.requireNonNull(source);
        this.charset = Objects.requireNonNull(charset);
    }

    public int read() throws IOException {
        fill();
        return decoded.read();
    }

    public int read(char[] chars, int offset, int length) throws IOException {
        if (length > 0) fill();
        return decoded.read(chars, offset, length);
    }

    /** Decodes at least one more character if none is left, unless the stream has ended. */
    private void fill() throws IOException {
        boolean ended = false;
        while (decoded.ready() && decoded.isUsedUp() && !ended) {
            int count = source.read(bytes, carried, bytes.length - carried);
            ended = count < 0;
            int length = carried + Math.max(count, 0);
            carried = ended ? 0 : charset.unfinishedTail(bytes, length);
            decoded = new StringReader(charset.decodeBytes(bytes, 0, length - carried));
            System.arraycopy(bytes, length - carried, bytes, 0, carried);
        }
    }

    public boolean ready() throws IOException {
        return decoded.ready() && (!decoded.isUsedUp() || source.available() > 0);
    }

    public void close() throws IOException {
        decoded.close();
        source.close();
    }
}
