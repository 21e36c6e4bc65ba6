// A `LinkedHashMap` keeps insertion order, or access order for a cache.
import java.util.LinkedHashMap;
import java.util.Map;

public class LinkedHashMapOrder {
    public static void main(String[] args) {
        Map<String, Integer> inserted = new LinkedHashMap<>();
        Map<String, Integer> cache = new LinkedHashMap<>(16, 0.75f, true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<String, Integer> eldest) { return size() > 3; }
        };
        for (String key : "z y x z w".split(" ")) {
            inserted.merge(key, 1, Integer::sum);
            cache.put(key, 0);
        }
        cache.get("x");
        System.out.println(inserted + " " + cache.keySet()); // expect: {z=2, y=1, x=1, w=1} [z, w, x]
    }
}
