// The updating methods of `Map`, where a null result removes the entry.
import java.util.HashMap;
import java.util.Map;

public class MapUpdates {
    public static void main(String[] args) {
        Map<String, Integer> map = new HashMap<>();
        System.out.println(map.put("a", 1) + " " + map.put("a", 2) + " " + map.putIfAbsent("a", 3) + " " + map.getOrDefault("z", 0));
        // expect: null 1 2 0
        System.out.println(map.merge("a", 5, Integer::sum) + " " + map.merge("b", 5, Integer::sum) + " " + map.computeIfAbsent("cc", String::length) + " " + map);
        // expect: 7 5 2 {cc=2, a=7, b=5}
        map.compute("a", (key, old) -> null);
        map.computeIfPresent("b", (key, old) -> old + 1);
        map.replaceAll((key, old) -> old * 10);
        System.out.println(map + " " + map.containsValue(20) + " " + map.remove("b", 1));
        // expect: {cc=20, b=60} true false
    }
}
