package java.io;

import java.nio.charset.Charset;
import java.util.Objects;

/** Encodes characters onto a stream of bytes, a block at a time. */
public class OutputStreamWriter extends BlockWriter {
    private final OutputStream stream;
    private final Charset charset;

    public OutputStreamWriter(OutputStream stream) {
        this(stream, Charset.defaultCharset());
    }

    public OutputStreamWriter(OutputStream stream, String charset) throws UnsupportedEncodingException {
        this(stream, Charset.forEncoding(charset));
    }

    public OutputStreamWriter(OutputStream stream, Charset charset) {
        super(stream, InputStream.BUFFER_SIZE);
        this.stream = stream;
        this.charset = Objects.requireNonNull(charset);
    }

    final void handOn(String block) throws IOException {
        stream.write(charset.encodeString(block));
    }
}
