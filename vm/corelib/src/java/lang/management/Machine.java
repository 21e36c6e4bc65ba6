package java.lang.management;

import java.util.List;

/** The beans that describe the VM as a whole. */
final class Machine implements MemoryMXBean, ClassLoadingMXBean, RuntimeMXBean {
    public MemoryUsage getHeapMemoryUsage() {
        Runtime runtime = Runtime.getRuntime();
        long initial = Pool.TENURED.getUsage().getInit() + Pool.EDEN.getUsage().getInit()
                + 2 * Pool.SURVIVOR.getUsage().getInit();
        long committed = runtime.totalMemory();
        return new MemoryUsage(initial, committed - runtime.freeMemory(), committed, runtime.maxMemory());
    }

    public MemoryUsage getNonHeapMemoryUsage() {
        return Pool.METASPACE.getUsage();
    }

    public void gc() {
        System.gc();
    }

    public int getLoadedClassCount() {
        return (int) (getTotalLoadedClassCount() - getUnloadedClassCount());
    }

    public native long getTotalLoadedClassCount();

    public native long getUnloadedClassCount();

    public List<String> getInputArguments() {
        return List.of(inputArguments());
    }

    public long getStartTime() {
        return System.currentTimeMillis() - getUptime();
    }

    public native long getUptime();

    public String getVmName() {
        return System.getProperty("java.vm.name");
    }

    private static native String[] inputArguments();
}
