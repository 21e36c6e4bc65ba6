// Changes to a sublist reach its list.
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class SubListIsAView {
    public static void main(String[] args) {
        List<String> list = new ArrayList<>(List.of("a", "d", "c", "b", "e"));
        List<String> middle = list.subList(1, 4);
        Collections.sort(middle);
        middle.add("x");
        System.out.println(middle + " " + list); // expect: [b, c, d, x] [a, b, c, d, x, e]
        middle.clear();
        System.out.println(list); // expect: [a, e]
    }
}
