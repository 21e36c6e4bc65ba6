package java.lang.management;

/** Whether a pool holds objects or metadata. */
public enum MemoryType {
    HEAP,
    NON_HEAP;

    public String toString() {
        return this == HEAP ? "Heap memory" : "Non-heap memory";
    }
}
