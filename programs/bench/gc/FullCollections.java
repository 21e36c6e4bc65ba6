// Repeated full collections of small linked objects, a few of which are replaced in between.
// megabytes: 64 young, 320 old
public class FullCollections {
    static final int LENGTH = 1000;

    static final class Node {
        final Node next;
        final Node head;
        final int value;

        Node(Node next, int value) {
            this.next = next;
            this.head = next == null ? this : next.head;
            this.value = value;
        }
    }

    static Node list() {
        Node list = null;
        for (int i = 0; i < LENGTH; i++) list = new Node(list, i);
        return list;
    }

    public static void main(String[] args) {
        int scale = args.length > 0 ? Integer.parseInt(args[0]) : 1;
        Node[] lists = new Node[8000 * scale];
        for (int i = 0; i < lists.length; i++) lists[i] = list();

        for (int round = 0; round < 8; round++) {
            for (int i = round; i < lists.length; i += 20) lists[i] = list();
            System.gc();
        }

        long sum = 0;
        for (Node list : lists) {
            for (Node node = list; node != null; node = node.next) sum += node.value;
        }
        System.out.println(sum);
    }
}
