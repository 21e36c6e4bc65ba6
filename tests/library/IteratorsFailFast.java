// An iterator may remove, but notices other changes.
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;

public class IteratorsFailFast {
    public static void main(String[] args) {
        List<Integer> list = new ArrayList<>(List.of(1, 2, 3, 4));
        for (Iterator<Integer> each = list.iterator(); each.hasNext(); ) if (each.next() % 2 == 0) each.remove();
        System.out.println(list); // expect: [1, 3]
        try {
            for (int n : list) list.add(n);
        } catch (ConcurrentModificationException e) {
            System.out.println(e); // expect: java.util.ConcurrentModificationException
        }
        Map<Integer, Integer> map = new HashMap<>(Map.of(1, 1, 2, 2));
        try {
            for (int key : map.keySet()) map.remove(key);
        } catch (ConcurrentModificationException e) {
            System.out.println(e); // expect: java.util.ConcurrentModificationException
        }
        try {
            list.iterator().remove();
        } catch (IllegalStateException e) {
            System.out.println(e); // expect: java.lang.IllegalStateException
        }
        try {
            new ArrayList<String>().iterator().next();
        } catch (NoSuchElementException e) {
            System.out.println(e); // expect: java.util.NoSuchElementException
        }
    }
}
