package java.nio.file;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Reads files, and asks about them. */
public final class Files {
    private Files() {}

    public static boolean exists(Path path) {
        return path.toFile().exists();
    }

    public static boolean notExists(Path path) {
        return !exists(path);
    }

    public static boolean isDirectory(Path path) {
        return path.toFile().isDirectory();
    }

    public static boolean isRegularFile(Path path) {
        return path.toFile().isFile();
    }

    public static boolean isReadable(Path path) {
        return path.toFile().canRead();
    }

    public static long size(Path path) throws IOException {
        return existing(path).length();
    }

    public static InputStream newInputStream(Path path) throws IOException {
        return new FileInputStream(existing(path));
    }

    public static BufferedReader newBufferedReader(Path path) throws IOException {
        return new BufferedReader(new FileReader(existing(path)));
    }

    public static byte[] readAllBytes(Path path) throws IOException {
        return newInputStream(path).readAllBytes();
    }

    public static String readString(Path path) throws IOException {
        return readString(path, StandardCharsets.UTF_8);
    }

    public static String readString(Path path, Charset charset) throws IOException {
        return new String(readAllBytes(path), charset);
    }

    public static List<String> readAllLines(Path path) throws IOException {
        return readAllLines(path, StandardCharsets.UTF_8);
    }

    public static List<String> readAllLines(Path path, Charset charset) throws IOException {
        BufferedReader reader = new BufferedReader(new FileReader(existing(path), charset));
        List<String> lines = new ArrayList<>();
        for (String line = reader.readLine(); line != null; line = reader.readLine()) lines.add(line);
        return lines;
    }

    private static File existing(Path path) throws NoSuchFileException {
        if (!exists(path)) throw new NoSuchFileException(path.toString());
        return path.toFile();
    }
}
