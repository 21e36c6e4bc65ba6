package java.lang.management;

/** How many classes have come and gone. */
public interface ClassLoadingMXBean {
    int getLoadedClassCount();

    long getTotalLoadedClassCount();

    long getUnloadedClassCount();
}
