// A `TreeSet` orders and tells elements apart by its comparator.
import java.util.Collections;
import java.util.NoSuchElementException;
import java.util.TreeSet;

public class TreeSetNavigation {
    public static void main(String[] args) {
        TreeSet<String> set = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        Collections.addAll(set, "pear", "Apple", "fig", "APPLE", "Kiwi");
        System.out.println(set + " " + set.contains("FIG") + " " + set.descendingSet());
        // expect: [Apple, fig, Kiwi, pear] true [pear, Kiwi, fig, Apple]
        System.out.println(set.first() + " " + set.floor("g") + " " + set.higher("pear") + " " + set.headSet("kiwi") + " " + set.pollLast());
        // expect: Apple fig null [Apple, fig] pear
        try {
            new TreeSet<Object>().add(new Object());
        } catch (ClassCastException e) {
            System.out.println(e.getClass().getSimpleName()); // expect: ClassCastException
        }
        try {
            new TreeSet<String>().first();
        } catch (NoSuchElementException e) {
            System.out.println(e); // expect: java.util.NoSuchElementException
        }
    }
}
