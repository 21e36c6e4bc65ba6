// flags: -Xmx32m
// collections: 1..25 any, Full (System.gc())
// expected: Demi's output, not HotSpot's
import demi.Heap;

public class FillWithSmallObjects {
    record Node(Node next, long value) {}

    public static void main(String[] args) {
        long boundary = Heap.boundary();
        long size = Heap.sizeOf(new Node(null, 0));
        Node list = null;
        long count = 0;
        try {
            for (; ; count++) list = new Node(list, count);
        } catch (OutOfMemoryError e) {
            // The list is still live here, and this is the program's first output.
            System.out.println(e.getMessage()); // expect: Java heap space
        }
        System.out.println(count * size > (32 << 20) * 0.98); // expect: true
        System.out.println(Heap.fullGcCount() < 10); // expect: true
        System.out.println(list.value() == count - 1); // expect: true

        list = null;
        System.gc();
        System.out.println(Heap.boundary() == boundary); // expect: true
    }
}
