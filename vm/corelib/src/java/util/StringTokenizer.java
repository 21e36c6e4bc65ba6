package java.util;

/** Splits a string at any of a set of delimiter characters. */
public class StringTokenizer implements Enumeration<Object> {
    private final String text;
    private final String delimiters;
    private final boolean delimitersAreTokens;
    private int position;

    public StringTokenizer(String text) {
        this(text, " \t\n\r\f");
    }

    public StringTokenizer(String text, String delimiters) {
        this(text, delimiters, false);
    }

    public StringTokenizer(String text, String delimiters, boolean delimitersAreTokens) {
        this.text = Objects.requireNonNull(text);
        this.delimiters = delimiters;
        this.delimitersAreTokens = delimitersAreTokens;
    }

    public boolean hasMoreTokens() {
        return tokenStart(position) < text.length();
    }

    public String nextToken() {
        int start = tokenStart(position);
        if (start == text.length()) throw new NoSuchElementException();
        position = tokenEnd(start);
        return text.substring(start, position);
    }

    public int countTokens() {
        int count = 0;
        for (int start = tokenStart(position); start < text.length(); start = tokenStart(tokenEnd(start))) count++;
        return count;
    }

    public boolean hasMoreElements() {
        return hasMoreTokens();
    }

    public Object nextElement() {
        return nextToken();
    }

    private int tokenStart(int from) {
        return delimitersAreTokens ? from : skip(from, true);
    }

    private int tokenEnd(int start) {
        return Math.max(skip(start, false), start + 1);
    }

    private int skip(int index, boolean overDelimiters) {
        while (index < text.length() && delimiters.indexOf(text.charAt(index)) >= 0 == overDelimiters) index++;
        return index;
    }
}
