// A pool's peak outlasts the collection that empties the pool.
// flags: -Xms20m -Xmx20m -Xmn10m -XX:+UseSerialGC
import java.lang.management.*;

public class PoolPeaks {
    static final int SIZE = 4 << 20;
    static byte[] kept;

    public static void main(String[] args) {
        System.gc();
        kept = new byte[SIZE];
        System.gc();
        kept = null;
        System.gc();
        for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
            long used = pool.getUsage().getUsed(), peak = pool.getPeakUsage().getUsed();
            switch (pool.getName()) {
                case "Metaspace" -> System.out.println("Metaspace " + (peak >= used));
                case "Tenured Gen", "Eden Space" -> System.out.println(pool.getName() + " " + (peak >= SIZE && peak > used));
            }
        }
        // expect: Metaspace true
        // expect: Tenured Gen true
        // expect: Eden Space true
    }
}
