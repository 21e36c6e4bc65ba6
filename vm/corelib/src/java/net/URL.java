package java.net;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

/** The location of a file or folder. The only protocol is {@code file}. */
public final class URL {
    private final String path;

    public URL(String text) throws MalformedURLException {
        this(protocolOf(text), null, URI.pathOf(text));
    }

    public URL(String protocol, String host, String path) throws MalformedURLException {
        if (!protocol.equalsIgnoreCase("file")) throw new MalformedURLException("unknown protocol: " + protocol);
        this.path = path;
    }

    private URL(URL folder, String name) {
        path = folder.path + URI.escape(name);
    }

    private static String protocolOf(String text) throws MalformedURLException {
        String protocol = URI.schemeOf(text);
        if (protocol == null) throw new MalformedURLException("no protocol: " + text);
        return protocol;
    }

    public String getProtocol() {
        return "file";
    }

    public String getPath() {
        return path;
    }

    public String getFile() {
        return path;
    }

    public InputStream openStream() throws IOException {
        return new FileInputStream(file());
    }

    URL child(String name) {
        return new URL(this, name);
    }

    File file() {
        return new File(URI.unescape(path));
    }

    public URI toURI() throws URISyntaxException {
        return new URI(toString());
    }

    public String toExternalForm() {
        return "file:" + path;
    }

    public boolean equals(Object other) {
        return other instanceof URL that && path.equals(that.path);
    }

    public int hashCode() {
        return path.hashCode();
    }

    public String toString() {
        return toExternalForm();
    }
}
