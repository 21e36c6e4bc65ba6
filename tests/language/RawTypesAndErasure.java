// Raw types let a wrong element in, and the cast at its first typed use catches it.
import java.util.ArrayList;
import java.util.List;

public class RawTypesAndErasure {
    public static void main(String[] args) {
        List<String> words = new ArrayList<>();
        List raw = words;
        raw.add(1);
        Object harmless = words.get(0);
        System.out.println(harmless + " " + (words.getClass() == new ArrayList<Integer>().getClass())); // expect: 1 true
        try {
            System.out.println(words.get(0).length());
        } catch (ClassCastException e) {
            System.out.println(e.getClass().getSimpleName()); // expect: ClassCastException
        }
        try {
            for (String word : words) System.out.println("never");
        } catch (ClassCastException e) {
            System.out.println(e.getClass().getSimpleName()); // expect: ClassCastException
        }
    }
}
