// flags: -Xmx16m
// exit: 1
// stderr: Exception in thread "main" java.lang.OutOfMemoryError: Java heap space
// stderr: at UncaughtOutOfMemory.main(UncaughtOutOfMemory.java:12)
import java.util.ArrayList;
import java.util.List;

public class UncaughtOutOfMemory {
    static final List<byte[]> leak = new ArrayList<>(100_000);

    public static void main(String[] args) {
        while (true) leak.add(new byte[1000]);
    }
}
