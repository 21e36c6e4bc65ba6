package java.lang.management;

/** The work of the young or the full collector so far. */
public interface GarbageCollectorMXBean {
    String getName();

    long getCollectionCount();

    /** The total of its pauses, in milliseconds. */
    long getCollectionTime();

    String[] getMemoryPoolNames();

    default boolean isValid() {
        return true;
    }
}
