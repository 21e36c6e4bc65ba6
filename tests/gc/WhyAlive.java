// expected: Demi's output, not HotSpot's
import demi.Heap;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;

public class WhyAlive {
    static class Node {
        Node next;
        Object value;
    }

    static class Leaf extends Node {}

    static Node list;
    static Object[] table = new Object[4];

    static void show(WeakReference<?> reference) {
        System.out.println(Heap.whyAlive(reference));
    }

    public static void main(String[] args) {
        list = new Leaf();
        list.value = new int[1];
        WeakReference<Object> weak = new WeakReference<>(list.value);
        for (int i = 0; i < 1000; i++) {
            Node node = new Node();
            node.next = list;
            list = node;
        }
        show(weak);
        // expect: static field WhyAlive.list -> WhyAlive$Node
        // expect:   field next -> WhyAlive$Node (999 times)
        // expect:   field next -> WhyAlive$Leaf
        // expect:   field value -> int[]

        table[2] = weak.get();
        show(weak);
        // expect: static field WhyAlive.table -> java.lang.Object[]
        // expect:   element [2] -> int[]

        Object held = weak.get();
        show(weak); // expect: local held in WhyAlive.main(WhyAlive.java:42) -> int[]

        SoftReference<Object> soft = new SoftReference<>(held);
        held = table = null;
        list = null;
        show(weak);
        // expect: only softly reachable: local soft in WhyAlive.main(WhyAlive.java:47) -> java.lang.ref.SoftReference
        // expect:   field referent -> int[]

        soft.clear();
        System.out.println(Heap.whyAlive(weak).startsWith("not ")); // expect: true
        Heap.fullGc();
        show(weak); // expect: not alive: the reference has been cleared
    }
}
