package java.util;

import java.io.Serializable;
import java.util.function.LongBinaryOperator;

/** A set of non-negative integers, one bit each, that grows as needed. */
public class BitSet implements Cloneable, Serializable {
    /** An index shifted right by this is its word. Shifting a long uses just the bits lost. */
    private static final int WORD_SHIFT = 6;

    private long[] words;

    public BitSet() {
        this(Long.SIZE);
    }

    public BitSet(int bits) {
        if (bits < 0) throw new NegativeArraySizeException("nbits < 0: " + bits);
        words = new long[(bits - 1 >> WORD_SHIFT) + 1];
    }

    public static BitSet valueOf(long[] words) {
        BitSet set = new BitSet(0);
        set.words = words;
        set.words = set.toLongArray();
        return set;
    }

    public boolean get(int index) {
        int word = wordOf(index);
        return word < words.length && (words[word] & 1L << index) != 0;
    }

    public void set(int index) {
        int word = reach(wordOf(index));
        words[word] |= 1L << index;
    }

    public void clear(int index) {
        int word = wordOf(index);
        if (word < words.length) words[word] &= ~(1L << index);
    }

    public void flip(int index) {
        int word = reach(wordOf(index));
        words[word] ^= 1L << index;
    }

    public void set(int index, boolean value) {
        if (value) {
            set(index);
        } else {
            clear(index);
        }
    }

    public BitSet get(int from, int to) {
        checkRange(from, to);
        BitSet part = new BitSet();
        for (int index = nextSetBit(from); index >= 0 && index < to; index = nextSetBit(index + 1)) {
            part.set(index - from);
        }
        return part;
    }

    public void set(int from, int to) {
        applyToRange(from, to, (word, mask) -> word | mask);
    }

    public void clear(int from, int to) {
        checkRange(from, to);
        applyToRange(from, Math.max(from, Math.min(to, length())), (word, mask) -> word & ~mask);
    }

    public void flip(int from, int to) {
        applyToRange(from, to, (word, mask) -> word ^ mask);
    }

    public void set(int from, int to, boolean value) {
        if (value) {
            set(from, to);
        } else {
            clear(from, to);
        }
    }

    public void clear() {
        Arrays.fill(words, 0);
    }

    private void applyToRange(int from, int to, LongBinaryOperator operation) {
        checkRange(from, to);
        if (from == to) return;
        int first = wordOf(from);
        int last = reach(wordOf(to - 1));
        for (int word = first; word <= last; word++) {
            long mask = (word == first ? -1L << from : -1L) & (word == last ? -1L >>> -to : -1L);
            words[word] = operation.applyAsLong(words[word], mask);
        }
    }

    public void and(BitSet other) {
        combine(other, usedWords(), (mine, theirs) -> mine & theirs);
    }

    public void andNot(BitSet other) {
        combine(other, usedWords(), (mine, theirs) -> mine & ~theirs);
    }

    public void or(BitSet other) {
        combine(other, other.usedWords(), (mine, theirs) -> mine | theirs);
    }

    public void xor(BitSet other) {
        combine(other, other.usedWords(), (mine, theirs) -> mine ^ theirs);
    }

    private void combine(BitSet other, int count, LongBinaryOperator operation) {
        reach(count - 1);
        for (int word = 0; word < count; word++) words[word] = operation.applyAsLong(words[word], other.wordAt(word));
    }

    public boolean intersects(BitSet other) {
        for (int word = 0; word < words.length; word++) {
            if ((words[word] & other.wordAt(word)) != 0) return true;
        }
        return false;
    }

    public int nextSetBit(int from) {
        return next(from, 0);
    }

    public int nextClearBit(int from) {
        int found = next(from, -1);
        return found >= 0 ? found : Math.max(from, size());
    }

    /** The first bit from {@code from} on that differs from the {@code background}, or -1. */
    private int next(int from, long background) {
        checkIndex("fromIndex", from);
        long mask = -1L << from;
        for (int word = from >> WORD_SHIFT; word < words.length; word++, mask = -1L) {
            long found = (words[word] ^ background) & mask;
            if (found != 0) return (word << WORD_SHIFT) + Long.numberOfTrailingZeros(found);
        }
        return -1;
    }

    public int previousSetBit(int from) {
        return previous(Math.min(from, size() - 1), 0);
    }

    public int previousClearBit(int from) {
        return previous(from, -1);
    }

    private int previous(int from, long background) {
        if (from < -1) throw new IndexOutOfBoundsException("fromIndex < -1: " + from);
        long mask = -1L >>> ~from;
        for (int word = from >> WORD_SHIFT; word >= 0; word--, mask = -1L) {
            long found = (wordAt(word) ^ background) & mask;
            if (found != 0) return (word + 1 << WORD_SHIFT) - 1 - Long.numberOfLeadingZeros(found);
        }
        return -1;
    }

    public int cardinality() {
        int count = 0;
        for (long word : words) count += Long.bitCount(word);
        return count;
    }

    public int length() {
        return previousSetBit(Integer.MAX_VALUE) + 1;
    }

    public int size() {
        return words.length << WORD_SHIFT;
    }

    public boolean isEmpty() {
        return nextSetBit(0) < 0;
    }

    public long[] toLongArray() {
        return Arrays.copyOf(words, usedWords());
    }

    public Object clone() {
        return valueOf(words);
    }

    public boolean equals(Object other) {
        return other instanceof BitSet that && Arrays.equals(toLongArray(), that.toLongArray());
    }

    public int hashCode() {
        long hash = 1234;
        for (int word = 0; word < words.length; word++) hash ^= words[word] * (word + 1);
        return Long.hashCode(hash);
    }

    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (int index = nextSetBit(0); index >= 0; index = nextSetBit(index + 1)) text.add(Integer.toString(index));
        return text.toString();
    }

    private int usedWords() {
        return (length() - 1 >> WORD_SHIFT) + 1;
    }

    private long wordAt(int word) {
        return word < words.length ? words[word] : 0;
    }

    /** Grows until {@code word} exists, and returns it. */
    private int reach(int word) {
        if (word >= words.length) words = Arrays.copyOf(words, Math.max(2 * words.length, word + 1));
        return word;
    }

    private static int wordOf(int index) {
        if (index < 0) throw negative("bitIndex", index);
        return index >> WORD_SHIFT;
    }

    private static void checkRange(int from, int to) {
        checkIndex("fromIndex", from);
        checkIndex("toIndex", to);
        if (from > to) throw new IndexOutOfBoundsException("fromIndex: " + from + " > toIndex: " + to);
    }

    private static void checkIndex(String name, int index) {
        if (index < 0) throw negative(name, index);
    }

    private static IndexOutOfBoundsException negative(String name, int index) {
        return new IndexOutOfBoundsException(name + " < 0: " + index);
    }
}
