// Keys that all hash alike are still told apart.
import java.util.HashMap;
import java.util.Map;

public class HashMapCollisions {
    record Key(int id) {
        @Override public int hashCode() { return 1; }
    }

    public static void main(String[] args) {
        Map<Key, Integer> map = new HashMap<>();
        for (int i = 0; i < 30; i++) map.put(new Key(i), i);
        for (int i = 0; i < 30; i += 2) map.remove(new Key(i));
        System.out.println(map.size() + " " + map.get(new Key(17)) + " " + map.get(new Key(18))); // expect: 15 17 null
    }
}
