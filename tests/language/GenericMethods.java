// A method's type arguments come from its arguments, its target, or the caller.
import java.util.ArrayList;
import java.util.List;

public class GenericMethods {
    static <T> List<T> empty() { return new ArrayList<>(); }
    static <T> T either(T first, T second) { return first != null ? first : second; }

    public static void main(String[] args) {
        List<String> words = empty();
        words.add(either("left", "right").toUpperCase());
        int unboxed = either(1, 2) + 1;
        System.out.println(words + " " + unboxed + " " + either(1, 2.5).doubleValue()); // expect: [LEFT] 2 1.0
        System.out.println(GenericMethods.<CharSequence>either("ab", new StringBuilder()).length() + " " + either(words, null).get(0).length());
        // expect: 2 4
    }
}
