package java.nio.charset;

import java.io.UnsupportedEncodingException;

/** A way to write characters as bytes: UTF-8, or one byte for each code point up to a limit. */
public final class Charset {
    private static final char REPLACEMENT = '\uFFFD';

    private final String name;
    private final int highestCodePoint;

    Charset(String name, int highestCodePoint) {
        this.name = name;
        this.highestCodePoint = highestCodePoint;
    }

    public static Charset defaultCharset() {
        return StandardCharsets.UTF_8;
    }

    public static Charset forName(String name) {
        return switch (name.toUpperCase()) {
            case "UTF-8", "UTF8" -> StandardCharsets.UTF_8;
            case "ISO-8859-1", "ISO8859-1", "ISO8859_1", "ISO_8859_1", "LATIN1" -> StandardCharsets.ISO_8859_1;
            case "US-ASCII", "ASCII" -> StandardCharsets.US_ASCII;
            default -> throw new UnsupportedCharsetException(name);
        };
    }

    public String name() {
        return name;
    }

    public String displayName() {
        return name;
    }

    public String toString() {
        return name;
    }

    // The rest is not in Java. It serves the other packages of the library.

    /** Like {@link #forName}, with the checked exception that older methods throw. */
    public static Charset forEncoding(String name) throws UnsupportedEncodingException {
        try {
            return forName(name);
        } catch (UnsupportedCharsetException unknown) {
            throw new UnsupportedEncodingException(name);
        }
    }

    public byte[] encodeString(String text) {
        if (this == StandardCharsets.UTF_8) return text.getBytes();
        byte[] bytes = new byte[text.codePointCount(0, text.length())];
        for (int count = 0, index = 0; count < bytes.length; count++) {
            int codePoint = text.codePointAt(index);
            bytes[count] = (byte) (codePoint <= highestCodePoint ? codePoint : '?');
            index += Character.charCount(codePoint);
        }
        return bytes;
    }

    public String decodeBytes(byte[] bytes, int offset, int length) {
        if (this == StandardCharsets.UTF_8) return new String(bytes, offset, length);
        char[] chars = new char[length];
        for (int index = 0; index < length; index++) {
            int codePoint = bytes[offset + index] & 0xFF;
            chars[index] = codePoint <= highestCodePoint ? (char) codePoint : REPLACEMENT;
        }
        return new String(chars);
    }

    /** How many of the bytes just before {@code end} begin a character but do not finish it. */
    public int unfinishedTail(byte[] bytes, int end) {
        for (int tail = 1; this == StandardCharsets.UTF_8 && tail <= Math.min(end, 3); tail++) {
            // A first byte counts its character's bytes in leading ones; later bytes have just one.
            int leadingOnes = Integer.numberOfLeadingZeros(~bytes[end - tail] << 24);
            if (leadingOnes != 1) return leadingOnes > tail ? tail : 0;
        }
        return 0;
    }
}
