// An entry of a `WeakHashMap` goes when its key does.
import java.util.Map;
import java.util.WeakHashMap;

public class WeakHashMapDropsDeadKeys {
    public static void main(String[] args) throws Exception {
        Map<Object, String> map = new WeakHashMap<>();
        Object held = new Object();
        map.put(held, "held");
        map.put(new Object(), "dropped");
        for (int i = 0; i < 100 && map.size() > 1; i++) {
            System.gc();
            Thread.sleep(5);
        }
        System.out.println(map.values() + " " + map.get(held)); // expect: [held] held
    }
}
