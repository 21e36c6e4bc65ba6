// The memory figures are ordered, and a live array shows in them.
public class RuntimeMemory {
    public static void main(String[] args) {
        Runtime runtime = Runtime.getRuntime();
        byte[] held = new byte[1 << 20];
        runtime.gc();
        System.out.println(runtime.freeMemory() < runtime.totalMemory() && runtime.totalMemory() <= runtime.maxMemory());
        // expect: true
        System.out.println(runtime.totalMemory() - runtime.freeMemory() >= held.length); // expect: true
    }
}
