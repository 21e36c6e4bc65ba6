package java.util;

/** Joins strings with a delimiter, between a prefix and a suffix. */
public final class StringJoiner {
    private final String delimiter;
    private final String prefix;
    private final String suffix;
    private String emptyValue;
    /** The parts and the delimiters between them, or null before the first part. */
    private StringBuilder parts;

    public StringJoiner(CharSequence delimiter) {
        this(delimiter, "", "");
    }

    public StringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        this.delimiter = delimiter.toString();
        this.prefix = prefix.toString();
        this.suffix = suffix.toString();
    }

    public StringJoiner setEmptyValue(CharSequence emptyValue) {
        this.emptyValue = emptyValue.toString();
        return this;
    }

    public StringJoiner add(CharSequence part) {
        if (parts == null) {
            parts = new StringBuilder();
        } else {
            parts.append(delimiter);
        }
        parts.append(String.valueOf(part));
        return this;
    }

    public StringJoiner merge(StringJoiner other) {
        return other.parts == null ? this : add(other.parts.toString());
    }

    public int length() {
        return parts == null ? toString().length() : prefix.length() + parts.length() + suffix.length();
    }

    public String toString() {
        if (parts == null) return emptyValue != null ? emptyValue : prefix + suffix;
        return prefix + parts + suffix;
    }
}
