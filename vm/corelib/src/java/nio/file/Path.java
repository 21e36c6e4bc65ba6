package java.nio.file;

import java.io.File;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;

/** The location of a file, as a sequence of names. */
public final class Path implements Comparable<Path> {
    private final File file;

    private Path(File file) {
        this.file = file;
    }

    public static Path of(String first, String... more) {
        String path = first;
        for (String name : more) path = path.isEmpty() ? name : path + "/" + name;
        return new Path(new File(path));
    }

    public static Path of(URI uri) {
        return new Path(new File(uri));
    }

    public Path resolve(Path other) {
        return other.isAbsolute() ? other : of(toString(), other.toString());
    }

    public Path resolve(String other) {
        return resolve(of(other));
    }

    public Path resolveSibling(String other) {
        return getParent() == null ? of(other) : getParent().resolve(other);
    }

    public Path getParent() {
        return file.getParent() == null ? null : of(file.getParent());
    }

    public Path getFileName() {
        return toString().equals("/") ? null : of(file.getName());
    }

    public boolean isAbsolute() {
        return file.isAbsolute();
    }

    public Path toAbsolutePath() {
        return new Path(file.getAbsoluteFile());
    }

    /** Removes each "." and resolves each "..", without looking at the disk. */
    public Path normalize() {
        List<String> names = new ArrayList<>();
        for (String name : toString().split("/")) {
            boolean up = name.equals("..");
            if (up && !names.isEmpty() && !names.getLast().equals("..")) {
                names.removeLast();
            } else if (!name.isEmpty() && !name.equals(".") && !(up && isAbsolute())) {
                names.add(name);
            }
        }
        return of((isAbsolute() ? "/" : "") + String.join("/", names));
    }

    public File toFile() {
        return file;
    }

    public URI toUri() {
        return URI.create("file://" + file.toURI().getRawPath());
    }

    public int compareTo(Path other) {
        return file.compareTo(other.file);
    }

    public boolean equals(Object other) {
        return other instanceof Path that && file.equals(that.file);
    }

    public int hashCode() {
        return toString().hashCode();
    }

    public String toString() {
        return file.getPath();
    }
}
