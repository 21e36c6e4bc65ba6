// The beans count collections and classes, and measure the pools.
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;

public class ManagementBeans {
    static long collections() {
        long total = 0;
        for (GarbageCollectorMXBean bean : ManagementFactory.getGarbageCollectorMXBeans()) total += bean.getCollectionCount();
        return total;
    }

    public static void main(String[] args) {
        long before = collections();
        System.gc();
        System.out.println(collections() > before); // expect: true
        long used = 0;
        for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) used += pool.getUsage().getUsed();
        System.out.println(used > 0); // expect: true
        System.out.println(ManagementFactory.getClassLoadingMXBean().getLoadedClassCount() > 0); // expect: true
    }
}
