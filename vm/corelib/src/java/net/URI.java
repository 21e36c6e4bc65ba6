package java.net;

/** A resource's name: a scheme, a host and a path, in which odd characters are escaped. */
public final class URI {
    private static final String NEVER_LITERAL = "\"<>\\^`{|}";
    private static final String NOT_LITERAL_IN_PATH = "%?#[]";

    private final String text;

    public URI(String text) throws URISyntaxException {
        for (int index = 0; index < text.length(); index++) {
            if (isNeverLiteral(text.charAt(index))) {
                throw new URISyntaxException(text, "Illegal character in path", index);
            }
        }
        this.text = text;
    }

    public static URI create(String text) {
        try {
            return new URI(text);
        } catch (URISyntaxException malformed) {
            throw new IllegalArgumentException(malformed.getMessage(), malformed);
        }
    }

    /** Not in Java: the URI of an absolute path. */
    public static URI ofFile(String path) {
        return create("file:" + escape(path));
    }

    public String getScheme() {
        return schemeOf(text);
    }

    public String getRawPath() {
        return pathOf(text);
    }

    public String getPath() {
        return unescape(getRawPath());
    }

    public URL toURL() throws MalformedURLException {
        if (getScheme() == null) throw new IllegalArgumentException("URI is not absolute");
        return new URL(text);
    }

    public boolean equals(Object other) {
        return other instanceof URI that && text.equals(that.text);
    }

    public int hashCode() {
        return text.hashCode();
    }

    public String toString() {
        return text;
    }

    static String schemeOf(String text) {
        int colon = text.indexOf(':');
        return colon <= 0 || text.lastIndexOf('/', colon) >= 0 ? null : text.substring(0, colon);
    }

    static String pathOf(String text) {
        int start = schemeOf(text) == null ? 0 : text.indexOf(':') + 1;
        if (text.startsWith("//", start)) start = text.indexOf('/', start + 2);
        return start < 0 ? "" : text.substring(start);
    }

    static String escape(String path) {
        StringBuilder escaped = new StringBuilder();
        for (char character : path.toCharArray()) {
            boolean literal = !isNeverLiteral(character) && NOT_LITERAL_IN_PATH.indexOf(character) < 0;
            escaped.append(literal ? String.valueOf(character) : String.format("%%%02X", (int) character));
        }
        return escaped.toString();
    }

    static String unescape(String path) {
        byte[] bytes = path.getBytes();
        int length = 0;
        for (int index = 0; index < bytes.length; index++) {
            int escaped = bytes[index] == '%' && index + 2 < bytes.length
                    ? Character.digit(bytes[index + 1], 16) << 4 | Character.digit(bytes[index + 2], 16)
                    : -1;
            bytes[length++] = escaped < 0 ? bytes[index] : (byte) escaped;
            if (escaped >= 0) index += 2;
        }
        return new String(bytes, 0, length);
    }

    private static boolean isNeverLiteral(char character) {
        return character <= ' ' || NEVER_LITERAL.indexOf(character) >= 0;
    }
}
