// flags: -Xms32m -Xmx32m
// Soft references survive ordinary collections, and give way before memory runs out.
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;

public class SoftCache {
    public static void main(String[] args) {
        List<SoftReference<byte[]>> cache = new ArrayList<>();
        cache.add(new SoftReference<>(new byte[1 << 20]));
        System.gc();
        System.out.println(cache.get(0).get() != null); // expect: true
        for (int i = 0; i < 2000; i++) cache.add(new SoftReference<>(new byte[100_000]));
        System.out.println(cache.get(0).get() != null); // expect: false
    }
}
