// An `IdentityHashMap` tells equal keys apart, also after they have moved.
import java.util.IdentityHashMap;
import java.util.Map;

public class IdentityHashMapKeys {
    public static void main(String[] args) {
        Map<String, Integer> map = new IdentityHashMap<>();
        String first = new String("key"), second = new String("key");
        map.put(first, 1);
        map.put(second, 2);
        System.gc();
        System.out.println(map.size() + " " + map.get(first) + " " + map.remove(second) + " " + map.containsKey("key"));
        // expect: 2 1 2 false
    }
}
