package java.net;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;

/** The location of a file or folder. Programs can make only {@code file} URLs. */
public final class URL {
    /** For what the built-in loaders serve, which may exist only in memory. */
    private static final String BUILT_IN = "demi";

    private final String protocol;
    private final String path;

    public URL(String text) throws MalformedURLException {
        this(protocolOf(text), null, URI.pathOf(text));
    }

    public URL(String protocol, String host, String path) throws MalformedURLException {
        if (!protocol.equalsIgnoreCase("file")) throw new MalformedURLException("unknown protocol: " + protocol);
        this.protocol = "file";
        this.path = path;
    }

    private URL(String protocol, String path) {
        this.protocol = protocol;
        this.path = path;
    }

    /** Not in Java: the location of a built-in loader's resource. */
    public static URL ofBuiltInResource(String name) {
        return new URL(BUILT_IN, "/" + URI.escape(name));
    }

    private static String protocolOf(String text) throws MalformedURLException {
        String protocol = URI.schemeOf(text);
        if (protocol == null) throw new MalformedURLException("no protocol: " + text);
        return protocol;
    }

    public String getProtocol() {
        return protocol;
    }

    public String getPath() {
        return path;
    }

    public String getFile() {
        return path;
    }

    public InputStream openStream() throws IOException {
        if (protocol != BUILT_IN) return new FileInputStream(file());
        InputStream stream = ClassLoader.getSystemResourceAsStream(URI.unescape(path.substring(1)));
        if (stream == null) throw new FileNotFoundException(toString());
        return stream;
    }

    URL child(String name) {
        return new URL(protocol, path + URI.escape(name));
    }

    boolean exists() {
        return protocol == BUILT_IN ? ClassLoader.getSystemResource(URI.unescape(path.substring(1))) != null : file().exists();
    }

    private File file() {
        return new File(URI.unescape(path));
    }

    public URI toURI() throws URISyntaxException {
        return new URI(toString());
    }

    public String toExternalForm() {
        return protocol + ":" + path;
    }

    public boolean equals(Object other) {
        return other instanceof URL that && protocol.equals(that.protocol) && path.equals(that.path);
    }

    public int hashCode() {
        return path.hashCode();
    }

    public String toString() {
        return toExternalForm();
    }
}
