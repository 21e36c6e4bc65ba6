package java.nio.file;

import java.io.IOException;

/** Nothing exists at a path. */
public class NoSuchFileException extends IOException {
    public NoSuchFileException(String message) {
        super(message);
    }
}
