package java.lang.management;

/** The heap and the metaspace, each as a whole. */
public interface MemoryMXBean {
    MemoryUsage getHeapMemoryUsage();

    MemoryUsage getNonHeapMemoryUsage();

    void gc();
}
