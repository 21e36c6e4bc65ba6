// A for-each loop works on any `Iterable`.
import java.util.Iterator;

public class ForEachOverIterables {
    record Countdown(int from) implements Iterable<Integer> {
        @Override
        public Iterator<Integer> iterator() {
            return new Iterator<>() {
                int next = from;

                public boolean hasNext() { return next > 0; }
                public Integer next() { return next--; }
            };
        }
    }

    public static void main(String[] args) {
        String trail = "";
        for (int number : new Countdown(3)) trail += number;
        System.out.println(trail); // expect: 321
    }
}
