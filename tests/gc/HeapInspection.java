// flags: -Xms40m -Xmx40m -Xmn10m
// expected: Demi's output, not HotSpot's
// stress: none
// demi.Heap follows one object from Eden to Tenured, and its identity hash goes with it.
import demi.Heap;

public class HeapInspection {
    static void show(Object object) {
        System.out.println(Heap.spaceOf(object) + " " + Heap.ageOf(object));
    }

    public static void main(String[] args) {
        Object object = new int[6];
        int hash = object.hashCode();
        long address = Heap.addressOf(object);
        System.out.println(Heap.sizeOf(new Object()) + " " + Heap.sizeOf(object)); // expect: 8 40
        show(object); // expect: EDEN 0
        Heap.youngGc();
        show(object); // expect: SURVIVOR 1
        Heap.fullGc();
        System.out.println(Heap.spaceOf(object)); // expect: TENURED
        System.out.println(Heap.youngGcCount() + " " + Heap.fullGcCount()); // expect: 1 1
        System.out.println(Heap.addressOf(object) < address && object.hashCode() == hash); // expect: true
        System.out.println(Heap.capacity(Heap.Space.EDEN) >> 20); // expect: 8
        System.out.println(Heap.boundary() >> 20); // expect: 30
        System.out.println(Heap.used(Heap.Space.SURVIVOR)); // expect: 0
    }
}
