import java.util.*;

/** Tree maps, seen through ranges of ranges in both directions. */
class Trees {
    static void run(int rounds) {
        Trial trial = new Trial("TreeMap ranges");
        for (int round = 0; round < rounds; round++) {
            TreeMap<Integer, Integer> map = new TreeMap<>(trial.coin() ? null : Comparator.<Integer>reverseOrder());
            for (int step = 0; step < 400; step++) trial.step(16, choice -> onView(trial, view(trial, map), choice), map);
        }
        trial.report();
    }

    static NavigableMap<Integer, Integer> view(Trial trial, NavigableMap<Integer, Integer> map) {
        int key = trial.below(30);
        return switch (trial.below(8)) {
            case 0 -> view(trial, map.descendingMap());
            case 1 -> view(trial, map.headMap(key, trial.coin()));
            case 2 -> view(trial, map.tailMap(key, trial.coin()));
            case 3 -> view(trial, map.subMap(key, trial.coin(), trial.below(30), trial.coin()));
            default -> map;
        };
    }

    static Object onView(Trial trial, NavigableMap<Integer, Integer> map, int choice) {
        int key = trial.below(30);
        NavigableSet<Integer> keys = map.navigableKeySet();
        return switch (choice) {
            case 0 -> map + " " + map.size() + " " + map.isEmpty();
            case 1 -> map.lowerEntry(key) + " " + map.floorKey(key) + " " + map.ceilingEntry(key) + " " + map.higherKey(key);
            case 2 -> map.firstKey() + " " + map.lastEntry();
            case 3 -> trial.coin() ? map.pollFirstEntry() : keys.pollLast();
            case 4 -> map.remove(key);
            case 5 -> Sequences.removeSome(trial, keys.descendingIterator());
            case 6 -> keys.headSet(key) + " " + new TreeSet<>(keys);
            case 7 -> map.get(key);
            default -> map.put(key, choice);
        };
    }
}
