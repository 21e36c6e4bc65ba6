package java.io;

import java.util.Objects;

/** Reads the bytes of a file. */
public class FileInputStream extends BufferedInputStream {
    /** Small, because class loaders in small heaps open many files. */
    private static final int BLOCK_SIZE = 1024;

    public FileInputStream(String path) throws FileNotFoundException {
        this(new File(path));
    }

    public FileInputStream(File file) throws FileNotFoundException {
        super(new Blocks(file), BLOCK_SIZE);
    }

    /** Each of its reads opens the file anew, so a stream left open holds nothing but memory. */
    private static final class Blocks extends InputStream {
        private final String path;
        private long position;
        private boolean closed;

        Blocks(File file) throws FileNotFoundException {
            path = file.getPath();
            String obstacle = file.isDirectory() ? "Is a directory" : FileSystem.obstacle(path);
            if (obstacle != null) throw new FileNotFoundException(path + " (" + obstacle + ")");
        }

        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
        }

        public int read(byte[] bytes, int offset, int length) throws IOException {
            if (closed) throw new IOException("Stream Closed");
            Objects.checkFromIndexSize(offset, length, bytes.length);
            int count = FileSystem.read(path, position, bytes, offset, offset + length);
            position += count;
            return count == 0 && length > 0 ? -1 : count;
        }

        public int available() {
            return Math.clamp(FileSystem.length(path) - position, 0, Integer.MAX_VALUE - BLOCK_SIZE);
        }

        public void close() {
            closed = true;
        }
    }
}
