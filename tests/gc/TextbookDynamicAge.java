// flags: -Xms20M -Xmx20M -Xmn10M -XX:MaxTenuringThreshold=15
// collections: 2 Young
// log: Desired survivor size 524288 bytes, new threshold 1 (max threshold 15)
// log: Desired survivor size 524288 bytes, new threshold 15 (max threshold 15)
// expected: Demi's output, not HotSpot's
// Two arrays of one age fill half of a Survivor, so they are promoted long before age 15.
import demi.Heap;

public class TextbookDynamicAge {
    static final int MB = 1024 * 1024;

    public static void main(String[] args) {
        byte[] first = new byte[MB / 4];
        byte[] second = new byte[MB / 4];
        byte[] third = new byte[4 * MB];
        byte[] fourth = new byte[4 * MB];
        System.out.println(Heap.spaceOf(first) + " " + Heap.ageOf(first)); // expect: SURVIVOR 1
        fourth = null;
        fourth = new byte[4 * MB];
        System.out.println(Heap.spaceOf(first) + " " + Heap.spaceOf(second)); // expect: TENURED TENURED
    }
}
