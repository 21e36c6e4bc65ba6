package java.lang.management;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Hands out the beans through which a program watches its own heap and classes. */
public class ManagementFactory {
    private ManagementFactory() {}

    public static List<GarbageCollectorMXBean> getGarbageCollectorMXBeans() {
        return new ArrayList<GarbageCollectorMXBean>(Arrays.asList(Collector.values()));
    }

    public static List<MemoryPoolMXBean> getMemoryPoolMXBeans() {
        return new ArrayList<MemoryPoolMXBean>(Arrays.asList(Pool.values()));
    }

    public static MemoryMXBean getMemoryMXBean() {
        return new Machine();
    }

    public static ClassLoadingMXBean getClassLoadingMXBean() {
        return new Machine();
    }

    public static RuntimeMXBean getRuntimeMXBean() {
        return new Machine();
    }
}
