// flags: -Xms40m -Xmx40m -Xmn10m
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;

public class MemoryFigures {
    public static void main(String[] args) {
        Runtime runtime = Runtime.getRuntime();
        System.out.println(runtime.maxMemory() + " " + runtime.totalMemory()); // expect: 40894464 40894464
        System.gc();
        long free = runtime.freeMemory();
        byte[] large = new byte[16 << 20];
        System.out.println((free - runtime.freeMemory() + (1 << 19)) >> 20); // expect: 16

        for (GarbageCollectorMXBean collector : ManagementFactory.getGarbageCollectorMXBeans()) {
            System.out.println(collector.getName() + " " + collector.getCollectionCount());
        }
        // expect: Copy 0
        // expect: MarkSweepCompact 1
        for (String name : new String[] {"Eden Space", "Survivor Space", "Tenured Gen"}) {
            for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
                if (pool.getName().equals(name) && pool.getType() == MemoryType.HEAP) {
                    System.out.println(pool.getUsage().getCommitted() + " " + pool.getUsage().getMax());
                }
            }
        }
        // expect: 8388608 8388608
        // expect: 1048576 1048576
        // expect: 31457280 31457280
    }
}
