// The algorithms of `Collections`.
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

public class CollectionsAlgorithms {
    public static void main(String[] args) {
        List<Integer> list = new ArrayList<>(List.of(3, 1, 4, 1, 5));
        System.out.println(Collections.max(list) + " " + Collections.min(list, Collections.reverseOrder()) + " " + Collections.frequency(list, 1));
        // expect: 5 5 2
        Collections.reverse(list);
        Collections.swap(list, 0, 1);
        System.out.println(list); // expect: [1, 5, 4, 1, 3]
        Collections.sort(list);
        System.out.println(Collections.binarySearch(list, 4) + " " + Collections.nCopies(2, "x") + " " + Collections.emptyList() + " " + Collections.singletonList(1));
        // expect: 3 [x, x] [] [1]
        Collections.shuffle(list, new Random(42));
        System.out.println(list); // expect: [1, 3, 4, 5, 1]
    }
}
