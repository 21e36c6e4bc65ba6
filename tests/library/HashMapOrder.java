// Hash maps and sets iterate in the JDK's order, before and after they grow.
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

public class HashMapOrder {
    public static void main(String[] args) {
        Map<String, Integer> map = new HashMap<>();
        for (String word : "one two three four five six seven eight nine ten eleven twelve".split(" ")) map.put(word, word.length());
        System.out.println(map.keySet());
        // expect: [nine, six, four, one, twelve, seven, eleven, ten, two, three, five, eight]
        map.put("thirteen", 8);
        map.put(null, 0);
        System.out.println(map.keySet());
        // expect: [null, nine, six, one, seven, two, three, thirteen, eight, four, twelve, eleven, ten, five]
        System.out.println(new HashSet<>(List.of(100, -1, 17, 33, 1, 65536, 49)));
        // expect: [-1, 17, 33, 1, 65536, 49, 100]
        Set<Integer> small = new HashSet<>(2);
        Collections.addAll(small, 7, 12, 5);
        System.out.println(small); // expect: [12, 5, 7]
    }
}
