// Keys that all collide, and input in awkward orders, cost logarithmic comparisons for each element.
// stress: none
import java.util.*;

public class CollisionsAndSortsScale {
    static final int COUNT = 2048;
    static long comparisons;

    static class Key implements Comparable<Key> {
        final int number;

        Key(int number) {
            this.number = number;
        }

        public int hashCode() {
            return 7;
        }

        public boolean equals(Object other) {
            return compareTo((Key) other) == 0;
        }

        public int compareTo(Key other) {
            comparisons++;
            return Integer.compare(number, other.number);
        }
    }

    public static void main(String[] args) {
        Set<Key> set = new HashSet<>();
        for (int number = 0; number < COUNT; number++) set.add(new Key(number));
        for (int number = 0; number < COUNT; number++) set.remove(new Key(number));
        System.out.println(set.isEmpty() + " " + (comparisons < 150 * COUNT)); // expect: true true

        Key[] keys = new Key[COUNT];
        Arrays.setAll(keys, index -> new Key(index % 2 == 0 ? index : -index));
        comparisons = 0;
        Arrays.sort(keys);
        System.out.println(keys[0].number + " " + (comparisons < 12 * COUNT)); // expect: -2047 true
        comparisons = 0;
        Arrays.sort(keys);
        System.out.println(comparisons); // expect: 2047
        System.out.println(Arrays.compare(keys, Arrays.copyOf(keys, COUNT + 2))); // expect: -2
    }
}
