package java.nio.charset;

/** The character sets that Demi has. */
public final class StandardCharsets {
    public static final Charset UTF_8 = new Charset("UTF-8", Character.MAX_CODE_POINT);
    public static final Charset ISO_8859_1 = new Charset("ISO-8859-1", 0xFF);
    public static final Charset US_ASCII = new Charset("US-ASCII", 0x7F);

    private StandardCharsets() {}
}
