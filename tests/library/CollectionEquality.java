// Lists, sets and maps are equal by content, whatever their class.
import java.util.Arrays;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

public class CollectionEquality {
    public static void main(String[] args) {
        System.out.println(List.of(1, 2).equals(new LinkedList<>(Arrays.asList(1, 2))) + " " + List.of(1, 2).equals(Set.of(1, 2)) + " " + List.of(1, 2).hashCode());
        // expect: true false 994
        System.out.println(Set.of("a", "b").equals(new TreeSet<>(List.of("b", "a"))) + " " + Set.of("a", "b").hashCode());
        // expect: true 195
        System.out.println(Map.of("a", 1).equals(new TreeMap<>(Map.of("a", 1))) + " " + Map.of("a", 1).hashCode());
        // expect: true 96
    }
}
