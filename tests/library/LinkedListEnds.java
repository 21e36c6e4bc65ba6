// A `LinkedList` is a list and a deque, with an iterator that goes both ways.
import java.util.LinkedList;
import java.util.List;
import java.util.ListIterator;

public class LinkedListEnds {
    public static void main(String[] args) {
        LinkedList<String> list = new LinkedList<>(List.of("b", "c"));
        list.addFirst("a");
        list.addLast(null);
        ListIterator<String> cursor = list.listIterator(1);
        cursor.add("x");
        cursor.set(cursor.next().toUpperCase());
        System.out.println(list + " " + cursor.previous() + " " + cursor.nextIndex()); // expect: [a, x, B, c, null] B 2
        System.out.println(list.removeLast() + " " + list.poll() + " " + list.peekLast() + " " + list.get(1));
        // expect: null a c B
    }
}
