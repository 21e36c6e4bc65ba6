package java.io;

import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.util.Objects;

/** The name of a file or directory, which need not exist. */
public class File implements Comparable<File>, Serializable {
    public static final char separatorChar = '/';
    public static final String separator = "/";
    public static final char pathSeparatorChar = ':';
    public static final String pathSeparator = ":";

    /** Has no doubled slash, and no trailing one unless it is the root. */
    private final String path;

    public File(String path) {
        while (path.contains("//")) path = path.replace("//", "/");
        this.path = path.length() > 1 && path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
    }

    public File(String parent, String child) {
        this(parent == null ? child : parent + "/" + Objects.requireNonNull(child));
    }

    public File(File parent, String child) {
        this(parent == null ? null : parent.path, child);
    }

    public File(URI uri) {
        this(uri.getPath());
    }

    public String getPath() {
        return path;
    }

    public String getName() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    public String getParent() {
        int slash = path.lastIndexOf('/');
        return slash < 0 || path.length() == 1 ? null : path.substring(0, Math.max(slash, 1));
    }

    public File getParentFile() {
        return getParent() == null ? null : new File(getParent());
    }

    public boolean isAbsolute() {
        return path.startsWith("/");
    }

    public File getAbsoluteFile() {
        return isAbsolute() ? this : new File(FileSystem.workingDirectory(), path);
    }

    public String getAbsolutePath() {
        return getAbsoluteFile().path;
    }

    public Path toPath() {
        return Path.of(path);
    }

    public URI toURI() {
        String absolute = getAbsolutePath();
        return URI.ofFile(isDirectory() && !absolute.endsWith("/") ? absolute + "/" : absolute);
    }

    public URL toURL() throws MalformedURLException {
        return toURI().toURL();
    }

    public boolean exists() {
        return FileSystem.kind(target()) != FileSystem.MISSING;
    }

    public boolean isFile() {
        return FileSystem.kind(target()) == FileSystem.REGULAR_FILE;
    }

    public boolean isDirectory() {
        return FileSystem.kind(target()) == FileSystem.DIRECTORY;
    }

    public boolean canRead() {
        return FileSystem.obstacle(target()) == null;
    }

    public long length() {
        return FileSystem.length(target());
    }

    public long lastModified() {
        return FileSystem.lastModified(target());
    }

    public String[] list() {
        return FileSystem.names(target());
    }

    public File[] listFiles() {
        String[] names = list();
        if (names == null) return null;
        File[] files = new File[names.length];
        for (int index = 0; index < names.length; index++) {
            files[index] = new File(path.isEmpty() ? null : path, names[index]);
        }
        return files;
    }

    /** The empty path stands for the working directory. */
    private String target() {
        return path.isEmpty() ? "." : path;
    }

    public int compareTo(File other) {
        return path.compareTo(other.path);
    }

    public boolean equals(Object other) {
        return other instanceof File that && path.equals(that.path);
    }

    public int hashCode() {
        return path.hashCode() ^ 1234321;
    }

    public String toString() {
        return path;
    }
}
