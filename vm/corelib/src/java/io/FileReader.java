package java.io;

import java.nio.charset.Charset;

/** Reads the characters of a file. */
public class FileReader extends InputStreamReader {
    public FileReader(String path) throws FileNotFoundException {
        this(new File(path));
    }

    public FileReader(File file) throws FileNotFoundException {
        super(new FileInputStream(file));
    }

    public FileReader(String path, Charset charset) throws IOException {
        this(new File(path), charset);
    }

    public FileReader(File file, Charset charset) throws IOException {
        super(new FileInputStream(file), charset);
    }
}
