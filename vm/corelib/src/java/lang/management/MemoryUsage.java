package java.lang.management;

/** The sizes of some memory at one moment, in bytes. One that is undefined is -1. */
public class MemoryUsage {
    private final long init;
    private final long used;
    private final long committed;
    private final long max;

    public MemoryUsage(long init, long used, long committed, long max) {
        this.init = init;
        this.used = used;
        this.committed = committed;
        this.max = max;
    }

    public long getInit() {
        return init;
    }

    public long getUsed() {
        return used;
    }

    public long getCommitted() {
        return committed;
    }

    public long getMax() {
        return max;
    }

    public String toString() {
        return String.join(" ", describe("init", init), describe("used", used), describe("committed", committed),
                describe("max", max));
    }

    private static String describe(String name, long bytes) {
        return name + " = " + bytes + "(" + (bytes >> 10) + "K)";
    }
}
