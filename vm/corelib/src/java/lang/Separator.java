package java.lang;

import java.util.ArrayList;

/**
 * The argument of {@link String#split}.
 *
 * <p>Demi has no regular expressions, only the part of their syntax that separators are commonly
 * written in: literals, escapes, {@code \s \d \w \R}, sets in brackets, {@code ? * +} after any of
 * these, and {@code |}. Anything else is refused rather than misread.
 */
final class Separator {
    private static final String SPECIAL = "\\.[]{}()<>*+?^$|";
    private static final int NO_MATCH = -1;

    /** One position of a pattern: a set of characters, and how often it may repeat. */
    private static final class Step {
        /** Pairs of a first and a last character. */
        char[] ranges;
        boolean negated;
        int least = 1;
        int most = 1;
        Step next;

        boolean accepts(char c) {
            for (int i = 0; i < ranges.length; i += 2) {
                if (c >= ranges[i] && c <= ranges[i + 1]) return !negated;
            }
            return negated;
        }
    }

    /** A loop usually splits on one pattern, which is then read once. */
    private static Separator latest;

    private final String source;
    private final String pattern;
    private int position;
    /** The first step of each alternative; null when the whole pattern is a literal. */
    private ArrayList<Step> alternatives;
    private int matchEnd;

    static Separator of(String pattern) {
        if (latest == null || latest.source != pattern) latest = new Separator(pattern);
        return latest;
    }

    private Separator(String pattern) {
        source = pattern;
        // \R is the one escape that stands for more than one character.
        this.pattern = pattern.equals("\\R") ? "\r\n|[\n-\r\u0085\u2028\u2029]" : pattern;
        if (isLiteral(pattern)) return;
        alternatives = new ArrayList<>();
        do {
            alternatives.add(readSteps());
        } while (skip('|'));
    }

    String[] split(String text, int limit) {
        ArrayList<String> pieces = new ArrayList<>();
        int start = 0;
        int from = 0;
        while (from <= text.length() && (limit <= 0 || pieces.size() < limit - 1)) {
            int found = find(text, from);
            if (found == NO_MATCH) break;
            // An empty match at the very beginning splits nothing off.
            if (matchEnd > 0) pieces.add(text.substring(start, found));
            start = matchEnd;
            from = matchEnd > found ? matchEnd : matchEnd + 1;
        }
        if (start == 0) return new String[] {text};
        pieces.add(text.substring(start));
        while (limit == 0 && !pieces.isEmpty() && pieces.getLast().isEmpty()) pieces.removeLast();
        return pieces.toArray(new String[pieces.size()]);
    }

    /** Where the next match starts. It ends at {@link #matchEnd}. */
    private int find(String text, int from) {
        if (alternatives == null) {
            int found = text.indexOf(pattern, from);
            matchEnd = found + pattern.length();
            return found;
        }
        int count = alternatives.size();
        for (int at = from; at <= text.length(); at++) {
            for (int i = 0; i < count; i++) {
                matchEnd = match(alternatives.get(i), text.value, at);
                if (matchEnd != NO_MATCH) return at;
            }
        }
        return NO_MATCH;
    }

    /** Where a match of {@code step} and its successors ends, each taking as much as it can. */
    private static int match(Step step, char[] text, int at) {
        if (step == null) return at;
        int count = 0;
        while (count < step.most && at + count < text.length && step.accepts(text[at + count])) count++;
        for (; count >= step.least; count--) {
            int end = match(step.next, text, at + count);
            if (end != NO_MATCH) return end;
        }
        return NO_MATCH;
    }

    private static boolean isLiteral(String pattern) {
        for (char c : pattern.value) {
            if (SPECIAL.indexOf(c) >= 0) return false;
        }
        return true;
    }

    private Step readSteps() {
        if (position == pattern.length() || pattern.charAt(position) == '|') return null;
        Step step = new Step();
        step.ranges = readSet(step).value;
        if (skip('+')) {
            step.most = Integer.MAX_VALUE;
        } else if (skip('*')) {
            step.least = 0;
            step.most = Integer.MAX_VALUE;
        } else if (skip('?')) {
            step.least = 0;
        }
        step.next = readSteps();
        return step;
    }

    private String readSet(Step step) {
        if (skip('[')) {
            step.negated = skip('^');
            return readBrackets();
        }
        if (skip('.')) {
            step.negated = true;
            return "\n\n\r\r\u0085\u0085\u2028\u2029";
        }
        if ("(){*+?^$".indexOf(pattern.charAt(position)) >= 0) throw unsupported();
        return readRanges();
    }

    private String readBrackets() {
        StringBuilder ranges = new StringBuilder();
        do {
            if (pattern.startsWith("[", position) || pattern.startsWith("&&", position)) throw unsupported();
            String first = readRanges();
            if (isSingle(first) && !pattern.startsWith("-]", position) && skip('-')) {
                String last = readRanges();
                if (!isSingle(last) || last.charAt(0) < first.charAt(0)) throw unsupported();
                ranges.append(first.charAt(0)).append(last.charAt(0));
            } else {
                ranges.append(first);
            }
        } while (!skip(']'));
        return ranges.toString();
    }

    /** Reads one character or escape. */
    private String readRanges() {
        char c = read();
        if (c != '\\') return single(c);
        char escaped = read();
        return switch (escaped) {
            case 's' -> "\t\r  ";
            case 'S' -> "\0\b\016\037!\uffff";
            case 'd' -> "09";
            case 'D' -> "\0/:\uffff";
            case 'w' -> "09AZ__az";
            case 'W' -> "\0/:@[^``{\uffff";
            case 't' -> single('\t');
            case 'n' -> single('\n');
            case 'r' -> single('\r');
            case 'f' -> single('\f');
            default -> {
                if (Character.isLetterOrDigit(escaped)) throw unsupported();
                yield single(escaped);
            }
        };
    }

    private static String single(char c) {
        return String.owning(new char[] {c, c});
    }

    private static boolean isSingle(String ranges) {
        return ranges.length() == 2 && ranges.charAt(0) == ranges.charAt(1);
    }

    private char read() {
        if (position == pattern.length() || Character.isSurrogate(pattern.charAt(position))) throw unsupported();
        return pattern.charAt(position++);
    }

    private boolean skip(char expected) {
        if (position == pattern.length() || pattern.charAt(position) != expected) return false;
        position++;
        return true;
    }

    private UnsupportedOperationException unsupported() {
        return new UnsupportedOperationException("Demi leaves out regular expressions, so it cannot split on \""
                + pattern + "\"; use a literal or a simple pattern such as \\s+ or [,;]");
    }
}
