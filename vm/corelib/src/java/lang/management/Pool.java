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
        return new MemoryUsage(initial(ordinal()), used(ordinal()), committed(ordinal()), max(ordinal()));
    }

    public String[] getMemoryManagerNames() {
        return switch (this) {
            case METASPACE, CLASS_SPACE -> new String[] {"Metaspace Manager"};
            case TENURED -> new String[] {Collector.FULL.getName()};
            case EDEN, SURVIVOR -> new String[] {Collector.FULL.getName(), Collector.YOUNG.getName()};
        };
    }

    private static native long initial(int pool);

    private static native long used(int pool);

    private static native long committed(int pool);

    /** The most that the pool can commit, or -1 if it has no limit. */
    private static native long max(int pool);
}
