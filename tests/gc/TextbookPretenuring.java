// flags: -Xms20M -Xmx20M -Xmn10M -XX:PretenureSizeThreshold=3145728
// collections: none
// expected: Demi's output, not HotSpot's
import demi.Heap;

public class TextbookPretenuring {
    public static void main(String[] args) {
        System.out.println(Heap.spaceOf(new byte[4 << 20])); // expect: TENURED
        System.out.println(Heap.spaceOf(new byte[2 << 20])); // expect: EDEN
    }
}
