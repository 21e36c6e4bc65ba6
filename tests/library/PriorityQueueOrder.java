// A `PriorityQueue` gives its least element first, and prints in heap order.
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;

public class PriorityQueueOrder {
    public static void main(String[] args) {
        Queue<Integer> queue = new PriorityQueue<>();
        for (int n : new int[] {5, 9, 1, 7, 3, 8, 2}) queue.add(n);
        System.out.println(queue); // expect: [1, 3, 2, 9, 7, 8, 5]
        queue.remove(3);
        System.out.println(queue.poll() + " " + queue.poll() + " " + queue.peek() + " " + queue);
        // expect: 1 2 5 [5, 7, 8, 9]
        Queue<String> longest = new PriorityQueue<>((a, b) -> b.length() - a.length());
        longest.addAll(List.of("aa", "b", "cccc", "dd", "ee"));
        System.out.println(longest.poll() + " " + longest.poll() + " " + longest.poll()); // expect: cccc ee dd
    }
}
