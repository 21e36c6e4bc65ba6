package java.util;

import java.util.function.IntUnaryOperator;

/** A range in each of two arrays, compared in place up to the first difference. */
final class ArrayRanges {
    private final int leftLength;
    private final int rightLength;
    /** Compares the two elements at an offset from the ranges' starts; zero means equal. */
    private final IntUnaryOperator compareAt;

    private ArrayRanges(int leftLength, int rightLength, IntUnaryOperator compareAt) {
        this.leftLength = leftLength;
        this.rightLength = rightLength;
        this.compareAt = compareAt;
    }

    static ArrayRanges of(int[] left, int leftFrom, int leftTo, int[] right, int rightFrom, int rightTo) {
        return new ArrayRanges(length(leftFrom, leftTo, left.length), length(rightFrom, rightTo, right.length),
                offset -> Integer.compare(left[leftFrom + offset], right[rightFrom + offset]));
    }

    /** Ranges whose elements have no order, and are only equal or not. */
    static ArrayRanges of(Object[] left, int leftFrom, int leftTo, Object[] right, int rightFrom, int rightTo) {
        return new ArrayRanges(length(leftFrom, leftTo, left.length), length(rightFrom, rightTo, right.length),
                offset -> Objects.equals(left[leftFrom + offset], right[rightFrom + offset]) ? 0 : 1);
    }

    /** Ranges in the natural order of their elements, nulls first. */
    static <T extends Comparable<? super T>> ArrayRanges ordered(
            T[] left, int leftFrom, int leftTo, T[] right, int rightFrom, int rightTo) {
        Comparator<T> order = Comparator.nullsFirst(Comparator.<T>naturalOrder());
        return new ArrayRanges(length(leftFrom, leftTo, left.length), length(rightFrom, rightTo, right.length),
                offset -> order.compare(left[leftFrom + offset], right[rightFrom + offset]));
    }

    boolean areEqual() {
        return leftLength == rightLength && compare() == 0;
    }

    int mismatch() {
        int offset = commonPrefix();
        return offset == leftLength && offset == rightLength ? -1 : offset;
    }

    int compare() {
        int offset = commonPrefix();
        return offset == leftLength || offset == rightLength ? leftLength - rightLength : compareAt.applyAsInt(offset);
    }

    private int commonPrefix() {
        int offset = 0;
        while (offset < leftLength && offset < rightLength && compareAt.applyAsInt(offset) == 0) offset++;
        return offset;
    }

    private static int length(int from, int to, int arrayLength) {
        Checks.arrayRange(from, to, arrayLength);
        return to - from;
    }
}
