// flags: -Xms16m -Xmx16m
import java.lang.ref.Cleaner;
import java.util.Map;
import java.util.WeakHashMap;

public class WeakMapAndCleaner {
    static volatile int cleaned;

    public static void main(String[] args) throws InterruptedException {
        Cleaner cleaner = Cleaner.create();
        Map<Object, Integer> map = new WeakHashMap<>();
        Object[] keys = new Object[1000];
        for (int i = 0; i < keys.length; i++) {
            keys[i] = new Object();
            map.put(keys[i], i);
            cleaner.register(keys[i], () -> cleaned++);
        }
        for (int i = 0; i < keys.length; i += 4) keys[i] = null;
        System.gc();
        for (int i = 0; i < 200 && (cleaned < 250 || map.size() > 750); i++) Thread.sleep(10);

        System.out.println(map.size() + " " + cleaned); // expect: 750 250
        // The keys have moved, and are found by their identity hashes.
        System.out.println(map.get(keys[999])); // expect: 999
    }
}
