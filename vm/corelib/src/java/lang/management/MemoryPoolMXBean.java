package java.lang.management;

/** One space of the heap or of the metaspace. */
public interface MemoryPoolMXBean {
    String getName();

    MemoryType getType();

    MemoryUsage getUsage();

    MemoryUsage getPeakUsage();

    String[] getMemoryManagerNames();

    default boolean isValid() {
        return true;
    }
}
