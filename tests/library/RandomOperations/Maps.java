import java.util.*;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** Hash maps, with keys that spread well and keys that collide until chains become trees. */
class Maps {
    static void run(int rounds) {
        for (int shift : new int[] {0, 4, 7}) {
            maps("HashMap, keys << " + shift, HashMap::new, key -> key << shift, rounds);
        }
        maps("HashMap, equal hashes", HashMap::new, key -> (long) key << 32 | key ^ key % 3 * 64, rounds);
        maps("small dense HashMap", () -> new HashMap<>(1, 2.5f), key -> key % 100 * 37, rounds);
        maps("LinkedHashMap", LinkedHashMap::new, key -> key << 6, rounds);
        maps("by access", () -> new LinkedHashMap<>(4, 0.75f, true), key -> key % 40, rounds);
        maps("WeakHashMap", WeakHashMap::new, key -> key % 256 - 128, rounds);
        maps("TreeMap", TreeMap::new, key -> key, rounds);
    }

    static void maps(String name, Supplier<Map<Object, Integer>> create, IntFunction<Object> keys, int rounds) {
        Trial trial = new Trial(name);
        for (int round = 0; round < rounds; round++) {
            Map<Object, Integer> map = create.get();
            int range = trial.oneOf(30, 100, 400);
            for (int step = 0; step < 300; step++) {
                Object key = keys.apply(trial.below(range));
                trial.step(37, choice -> onMap(trial, map, key, choice), map);
            }
        }
        trial.report();
    }

    static Object onMap(Trial trial, Map<Object, Integer> map, Object key, int choice) {
        Integer value = trial.below(8) == 0 ? null : (Integer) trial.below(9);
        return switch (choice) {
            case 0 -> map.get(key) + " " + map.containsKey(key) + " " + map.getOrDefault(key, -1);
            case 1, 2, 3, 4 -> map.remove(key);
            case 5 -> map.putIfAbsent(key, value);
            case 6, 7, 8, 9 -> map.computeIfAbsent(key, absent -> value);
            case 10 -> map.computeIfPresent(key, (present, old) -> value);
            case 11, 12 -> map.compute(key, (any, old) -> value);
            case 13, 14, 15 -> map.merge(key, 1, (old, one) -> value);
            case 16 -> map.replace(key, value);
            case 17 -> map.keySet().remove(key);
            case 18 -> map.entrySet().contains(new AbstractMap.SimpleEntry<>(key, value));
            case 19 -> Sequences.removeSome(trial, map.entrySet().iterator());
            case 20 -> trial.coin() ? new HashMap<>(map) : new HashSet<>(map.keySet());
            case 21 -> map.containsValue(value) + " " + map.hashCode() + " " + map.equals(new TreeMap<>(map));
            case 22 -> map instanceof LinkedHashMap<Object, Integer> linked ? onEnds(trial, linked, key) : map.size();
            case 23 -> Trial.done(() -> map.putAll(Collections.singletonMap(key, value)));
            default -> map.put(key, value);
        };
    }

    static Object onEnds(Trial trial, SequencedMap<Object, Integer> map, Object key) {
        SequencedMap<Object, Integer> view = trial.coin() ? map : map.reversed();
        return switch (trial.below(5)) {
            case 0 -> view.putFirst(key, 1);
            case 1 -> view.putLast(key, 2);
            case 2 -> view.pollFirstEntry();
            case 3 -> view.lastEntry();
            default -> view.sequencedKeySet().reversed();
        };
    }
}
