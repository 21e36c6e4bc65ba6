// flags: -Xms20M -Xmx20M -Xmn10M -XX:SurvivorRatio=8
// collections: Young (Allocation Failure)
// expected: Demi's output, not HotSpot's
// Three 2 MB arrays are too large for a Survivor, so making room for a fourth promotes them.
import demi.Heap;

public class TextbookEden {
    static final int MB = 1024 * 1024;

    public static void main(String[] args) {
        byte[] first = new byte[2 * MB];
        byte[] second = new byte[2 * MB];
        byte[] third = new byte[2 * MB];
        byte[] fourth = new byte[4 * MB];
        System.out.println(Heap.spaceOf(first) + " " + Heap.spaceOf(third)); // expect: TENURED TENURED
        System.out.println(Heap.spaceOf(fourth)); // expect: EDEN
    }
}
