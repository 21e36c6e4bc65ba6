// The beans name the collectors and pools as HotSpot's Serial does, and give the sizes of the flags.
// flags: -Xms20m -Xmx20m -Xmn10m -XX:+UseSerialGC
import java.lang.management.*;

public class PoolBeans {
    public static void main(String[] args) {
        for (GarbageCollectorMXBean collector : ManagementFactory.getGarbageCollectorMXBeans()) {
            System.out.println(collector.getName() + ": " + String.join(", ", collector.getMemoryPoolNames()));
        }
        // expect: Copy: Eden Space, Survivor Space
        // expect: MarkSweepCompact: Eden Space, Survivor Space, Tenured Gen
        for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
            MemoryUsage usage = pool.getUsage();
            if (pool.getType() == MemoryType.HEAP) {
                System.out.println(pool.getName() + " " + usage.getInit() + " " + usage.getCommitted() + " " + usage.getMax());
            } else if (pool.getName().equals("Metaspace")) {
                System.out.println("Metaspace " + (usage.getUsed() > 0) + " " + usage.getMax());
            }
        }
        // expect: Metaspace true -1
        // expect: Tenured Gen 10485760 10485760 10485760
        // expect: Eden Space 8388608 8388608 8388608
        // expect: Survivor Space 1048576 1048576 1048576
        MemoryUsage heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage();
        System.out.println(heap.getInit() + " " + heap.getMax()); // expect: 20971520 19922944
        System.out.println(ManagementFactory.getRuntimeMXBean().getInputArguments().contains("-Xmn10m")); // expect: true
    }
}
