package java.lang.management;

/** The two collectors, under the names that HotSpot's Serial gives them. */
enum Collector implements GarbageCollectorMXBean {
    YOUNG("Copy", Pool.EDEN, Pool.SURVIVOR),
    FULL("MarkSweepCompact", Pool.EDEN, Pool.SURVIVOR, Pool.TENURED);

    private final String label;
    private final Pool[] pools;

    Collector(String label, Pool... pools) {
        this.label = label;
        this.pools = pools;
    }

    public String getName() {
        return label;
    }

    public long getCollectionCount() {
        return this == FULL ? demi.Heap.fullGcCount() : demi.Heap.youngGcCount();
    }

    public long getCollectionTime() {
        return pauseMillis(this == FULL);
    }

    public String[] getMemoryPoolNames() {
        String[] names = new String[pools.length];
        for (int index = 0; index < names.length; index++) names[index] = pools[index].getName();
        return names;
    }

    private static native long pauseMillis(boolean full);
}
