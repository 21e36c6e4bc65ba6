package java.lang;

import java.util.ArrayList;

/**
 * Not in Java: the patterns of {@code split}, {@code replaceAll} and a scanner's delimiter.
 *
 * <p>Their syntax is defined in {@code compiler/src/pattern.rs}. Anything else is refused rather than
 * misread: by the compiler if the pattern is a constant, and otherwise here.
 */
public final class SimplePattern {
    public static final int NO_MATCH = -1;
    private static final String SPECIAL = "\\.[]{}()<>*+?^$|";
    /** What follows the last step of an alternative in what {@link #read} gives. */
    private static final int END = -1;

    /** One position of a pattern: a set of characters, and how often it may repeat. */
    private static final class Step {
        int least;
        int most;
        boolean isNegated;
        /** Pairs of a first and a last code point. */
        int[] ranges;
        Step next;

        boolean accepts(int c) {
            for (int i = 0; i < ranges.length; i += 2) {
                if (c >= ranges[i] && c <= ranges[i + 1]) return !isNegated;
            }
            return isNegated;
        }
    }

    /** A loop usually splits on one pattern, which is then read once. */
    private static SimplePattern latest;

    private final String pattern;
    private final boolean isLiteral;
    /** The first step of each alternative. A literal has none until a scanner needs them. */
    private ArrayList<Step> alternatives;
    private int matchEnd;
    private boolean reachedEnd;

    public static SimplePattern of(String pattern) {
        if (latest == null || latest.pattern != pattern) latest = new SimplePattern(pattern);
        return latest;
    }

    private SimplePattern(String pattern) {
        this.pattern = pattern;
        isLiteral = isLiteral(pattern);
        if (!isLiteral) readAlternatives();
    }

    private void readAlternatives() {
        int[] words = read(pattern);
        if (words == null) {
            throw new UnsupportedOperationException("Demi leaves out regular expressions, so it cannot match \""
                    + pattern + "\"; use a literal or a simple pattern such as \\s+ or [,;]");
        }
        ArrayList<Step> firstSteps = new ArrayList<>();
        for (int at = 0; at < words.length; at++) {
            Step head = new Step();
            for (Step step = head; words[at] != END; at += step.ranges.length) {
                step = step.next = new Step();
                step.least = words[at++];
                step.most = words[at++];
                step.isNegated = words[at++] != 0;
                step.ranges = new int[words[at++]];
                System.arraycopy(words, at, step.ranges, 0, step.ranges.length);
            }
            firstSteps.add(head.next);
        }
        alternatives = firstSteps;
    }

    /** The fields of each step in order, with a length before its ranges. Null if the pattern is refused. */
    private static native int[] read(String pattern);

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

    /** Replaces the first {@code most} matches. */
    String replace(String text, String replacement, int most) {
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (int from = 0; most > 0 && from <= text.length(); most--) {
            int found = find(text, from);
            if (found == NO_MATCH) break;
            result.append(text, copied, found);
            expand(replacement, text.substring(found, matchEnd), result);
            copied = matchEnd;
            from = matchEnd > found ? matchEnd : matchEnd + 1;
        }
        return result.append(text, copied, text.length()).toString();
    }

    /** A backslash quotes the next character, and {@code $0} is the match: there is no other group. */
    private static void expand(String replacement, String match, StringBuilder result) {
        for (int i = 0; i < replacement.length(); i++) {
            char c = replacement.charAt(i);
            if (c != '\\' && c != '$') {
                result.append(c);
            } else if (++i == replacement.length()) {
                throw new IllegalArgumentException(c == '$'
                        ? "Illegal group reference: group index is missing"
                        : "character to be escaped is missing");
            } else if (c == '\\') {
                result.append(replacement.charAt(i));
            } else {
                int group = replacement.charAt(i) - '0';
                if (group < 0 || group > 9) throw new IllegalArgumentException("Illegal group reference");
                if (group > 0) throw new IndexOutOfBoundsException("No group " + group);
                while (replacement.startsWith("0", i + 1)) i++;
                result.append(match);
            }
        }
    }

    /** Where a match that starts at {@code at} ends, in a text that is known up to {@code limit}. */
    public int matchAt(char[] text, int at, int limit) {
        if (alternatives == null) readAlternatives();
        reachedEnd = false;
        for (int i = 0; i < alternatives.size(); i++) {
            int end = match(alternatives.get(i), text, at, limit);
            if (end != NO_MATCH) return end;
        }
        return NO_MATCH;
    }

    /** Whether more text could change what {@link #matchAt} last said. */
    public boolean reachedEnd() {
        return reachedEnd;
    }

    /** Where the next match starts. It ends at {@link #matchEnd}. */
    private int find(String text, int from) {
        if (isLiteral) {
            int found = text.indexOf(pattern, from);
            matchEnd = found + pattern.length();
            return found;
        }
        char[] chars = text.value;
        for (int at = from; at <= chars.length; at += isPair(chars, at, chars.length) ? 2 : 1) {
            matchEnd = matchAt(chars, at, chars.length);
            if (matchEnd != NO_MATCH) return at;
        }
        return NO_MATCH;
    }

    /** Where a match of {@code step} and its successors ends, each taking as much as it can. */
    private int match(Step step, char[] text, int at, int limit) {
        if (step == null) return at;
        int count = 0;
        int next = at;
        for (; count < step.most && next < limit; count++) {
            boolean isPair = isPair(text, next, limit);
            if (!step.accepts(isPair ? Character.toCodePoint(text[next], text[next + 1]) : text[next])) break;
            next += isPair ? 2 : 1;
        }
        if (next == limit && count < step.most) reachedEnd = true;
        for (; count >= step.least; count--) {
            int end = match(step.next, text, next, limit);
            if (end != NO_MATCH) return end;
            next -= next - 2 >= at && isPair(text, next - 2, limit) ? 2 : 1;
        }
        return NO_MATCH;
    }

    private static boolean isPair(char[] text, int at, int limit) {
        return at + 1 < limit && Character.isHighSurrogate(text[at]) && Character.isLowSurrogate(text[at + 1]);
    }

    private static boolean isLiteral(String pattern) {
        for (char c : pattern.value) {
            if (SPECIAL.indexOf(c) >= 0) return false;
        }
        return true;
    }
}
