package java.util;

import java.lang.reflect.Array;

/**
 * The stable sort of objects: a merge sort that finishes short stretches by binary insertion.
 *
 * <p>Comparisons are interpreted calls while block moves are native, so it spends moves to save
 * comparisons. Input that is already in order costs one comparison for each element.
 */
final class MergeSort<T> {
    private static final int SHORTEST_TO_MERGE = 32;

    private final T[] array;
    private final Comparator<? super T> order;
    /** Holds the left half during a merge. */
    private T[] spare;

    MergeSort(T[] array, Comparator<? super T> order) {
        this.array = array;
        this.order = order;
    }

    void sort(int from, int to) {
        if (to - from < SHORTEST_TO_MERGE) {
            insertEach(from, endOfFirstRun(from, to), to);
            return;
        }
        if (spare == null) spare = (T[]) Array.newInstanceLike(array, (to - from) / 2);
        int middle = (from + to) >>> 1;
        sort(from, middle);
        sort(middle, to);
        if (descends(middle)) merge(from, middle, to);
    }

    /** Whether the element at {@code index} belongs before the one on its left. */
    private boolean descends(int index) {
        return NaturalOrder.compare(order, array[index], array[index - 1]) < 0;
    }

    /** Finds how far the start is sorted, turning it round if it strictly descends. */
    private int endOfFirstRun(int from, int to) {
        if (to - from < 2) return to;
        boolean descending = descends(from + 1);
        int end = from + 2;
        while (end < to && descends(end) == descending) end++;
        for (int low = from, high = end - 1; descending && low < high; low++, high--) {
            T element = array[low];
            array[low] = array[high];
            array[high] = element;
        }
        return end;
    }

    private void insertEach(int from, int sortedEnd, int to) {
        T[] array = this.array;
        Comparator<? super T> order = this.order;
        for (int next = sortedEnd; next < to; next++) {
            T element = array[next];
            int low = from;
            int high = next;
            while (low < high) {
                int middle = (low + high) >>> 1;
                if (NaturalOrder.compare(order, element, array[middle]) < 0) {
                    high = middle;
                } else {
                    low = middle + 1;
                }
            }
            System.arraycopy(array, low, array, low + 1, next - low);
            array[low] = element;
        }
    }

    private void merge(int from, int middle, int to) {
        T[] array = this.array;
        T[] spare = this.spare;
        Comparator<? super T> order = this.order;
        int leftEnd = middle - from;
        System.arraycopy(array, from, spare, 0, leftEnd);
        int left = 0;
        int right = middle;
        int merged = from;
        T leftElement = spare[left];
        T rightElement = array[right];
        while (true) {
            if (NaturalOrder.compare(order, rightElement, leftElement) < 0) {
                array[merged++] = rightElement;
                if (++right == to) break;
                rightElement = array[right];
            } else {
                array[merged++] = leftElement;
                if (++left == leftEnd) break;
                leftElement = spare[left];
            }
        }
        // What remains of the right half is already in place.
        System.arraycopy(spare, left, array, merged, leftEnd - left);
    }
}
