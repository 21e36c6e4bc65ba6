package java.lang.management;

import java.util.List;

/** How and when the VM was started. Times are in milliseconds. */
public interface RuntimeMXBean {
    List<String> getInputArguments();

    long getStartTime();

    long getUptime();

    String getVmName();
}
