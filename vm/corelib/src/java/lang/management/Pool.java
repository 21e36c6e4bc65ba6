package java.lang.management;

/** The memory pools, under the names and in the order that HotSpot's Serial gives them. */
enum Pool implements MemoryPoolMXBean {
    METASPACE("Metaspace"),
    TENURED("Tenured Gen"),
    EDEN("Eden Space"),
    SURVIVOR("Survivor Space"),
    CLASS_SPACE("Compressed Class Space");

    private final String label;

    Pool(String label) {
        this.label = label;
    }

    public String getName() {
        return label;
    }

    public MemoryType getType() {
        return this == METASPACE || this == CLASS_SPACE ? MemoryType.NON_HEAP : MemoryType.HEAP;
    }

    public MemoryUsage getUsage() {
        return usage(false);
    }

    public MemoryUsage getPeakUsage() {
        return usage(true);
    }

    public String[] getMemoryManagerNames() {
        return switch (this) {
            case METASPACE, CLASS_SPACE -> new String[] {"Metaspace Manager"};
            case TENURED -> new String[] {Collector.FULL.getName()};
            case EDEN, SURVIVOR -> new String[] {Collector.FULL.getName(), Collector.YOUNG.getName()};
        };
    }

    private MemoryUsage usage(boolean atPeak) {
        int pool = ordinal();
        return new MemoryUsage(
                figure(pool, atPeak, 0), figure(pool, atPeak, 1), figure(pool, atPeak, 2), figure(pool, atPeak, 3));
    }

    /** One figure of a pool's {@link MemoryUsage}, by its place among the constructor's parameters. */
    private static native long figure(int pool, boolean atPeak, int place);
}
