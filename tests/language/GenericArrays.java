// An array of a type variable is really an array of its erasure.
import java.util.List;

public class GenericArrays {
    @SuppressWarnings("unchecked")
    static <T> T[] make() { return (T[]) new Object[1]; }
    static <T> T last(T[] items) { return items[items.length - 1]; }

    public static void main(String[] args) {
        Object[] erased = GenericArrays.<Object>make();
        @SuppressWarnings("unchecked")
        List<String>[] buckets = new List[2];
        buckets[0] = List.of("word");
        System.out.println(erased.length + " " + buckets[0].get(0).length() + " " + last(new String[] {"a", "bc"}).length());
        // expect: 1 4 2
        try {
            String[] words = make();
        } catch (ClassCastException e) {
            System.out.println(e.getClass().getSimpleName()); // expect: ClassCastException
        }
    }
}
