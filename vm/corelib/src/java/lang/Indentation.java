package java.lang;

/** Adds and removes the indentation of lines, for {@link String}. */
final class Indentation {
    private Indentation() {}

    static String shift(String text, int spaces) {
        String[] lines = lines(text);
        int count = lines[lines.length - 1].isEmpty() ? lines.length - 1 : lines.length;
        StringBuilder result = new StringBuilder();
        for (int i = 0; i < count; i++) {
            String line = lines[i];
            if (spaces >= 0) result.repeat(" ", spaces).append(line);
            else result.append(line.substring((int) Math.min(-(long) spaces, line.leadingWhitespace())));
            result.append('\n');
        }
        return result.toString();
    }

    /** Follows the rule for text blocks: blank lines do not count, unless one is the last. */
    static String strip(String text) {
        String[] lines = lines(text);
        int common = lines[lines.length - 1].leadingWhitespace();
        for (String line : lines) {
            if (!line.isBlank()) common = Math.min(common, line.leadingWhitespace());
        }
        for (int i = 0; i < lines.length; i++) {
            lines[i] = lines[i].isBlank() ? "" : lines[i].substring(common).stripTrailing();
        }
        return String.join("\n", lines);
    }

    private static String[] lines(String text) {
        return text.split("\r\n|\r|\n", -1);
    }
}
