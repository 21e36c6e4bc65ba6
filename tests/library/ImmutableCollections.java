// The `of` collections refuse changes and nulls; unmodifiable views follow their source.
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;

public class ImmutableCollections {
    public static void main(String[] args) {
        try {
            List.of(1).add(2);
        } catch (UnsupportedOperationException e) {
            System.out.println(e); // expect: java.lang.UnsupportedOperationException
        }
        try {
            Map.of("a", 1).put("b", 2);
        } catch (UnsupportedOperationException e) {
            System.out.println(e); // expect: java.lang.UnsupportedOperationException
        }
        try {
            List.of("a", null);
        } catch (NullPointerException e) {
            System.out.println(e.getClass().getSimpleName()); // expect: NullPointerException
        }
        try {
            Set.of(1, 1);
        } catch (IllegalArgumentException e) {
            System.out.println(e); // expect: java.lang.IllegalArgumentException: duplicate element: 1
        }
        List<Integer> source = new ArrayList<>(), view = Collections.unmodifiableList(source), copy = List.copyOf(source);
        source.add(1);
        System.out.println(view + " " + copy); // expect: [1] []
        try {
            view.clear();
        } catch (UnsupportedOperationException e) {
            System.out.println(e); // expect: java.lang.UnsupportedOperationException
        }
    }
}
