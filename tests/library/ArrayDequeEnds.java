// An `ArrayDeque` grows at both ends.
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.NoSuchElementException;

public class ArrayDequeEnds {
    public static void main(String[] args) {
        Deque<Integer> deque = new ArrayDeque<>();
        for (int i = 0; i < 10; i++) {
            deque.push(-i);
            deque.offer(i);
        }
        System.out.println(deque); // expect: [-9, -8, -7, -6, -5, -4, -3, -2, -1, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
        System.out.println(deque.pop() + " " + deque.pollLast() + " " + deque.peek() + " " + deque.descendingIterator().next() + " " + deque.size());
        // expect: -9 9 -8 8 18
        deque.clear();
        System.out.println(deque.poll()); // expect: null
        try {
            deque.pop();
        } catch (NoSuchElementException e) {
            System.out.println(e); // expect: java.util.NoSuchElementException
        }
        try {
            deque.add(null);
        } catch (NullPointerException e) {
            System.out.println(e.getClass().getSimpleName()); // expect: NullPointerException
        }
    }
}
