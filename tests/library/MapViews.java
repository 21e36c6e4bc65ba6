// A map's keys, values and entries are live views of it.
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

public class MapViews {
    public static void main(String[] args) {
        Map<String, Integer> map = new TreeMap<>(Map.of("a", 4, "b", 3, "c", 2, "d", 1));
        map.keySet().remove("a");
        map.values().removeIf(n -> n == 1);
        for (Map.Entry<String, Integer> entry : map.entrySet()) entry.setValue(entry.getValue() * 2);
        System.out.println(map); // expect: {b=6, c=4}
        System.out.println(Collections.min(map.entrySet(), Map.Entry.comparingByValue()) + " " + Collections.min(map.entrySet(), Map.Entry.comparingByKey()));
        // expect: c=4 b=6
    }
}
