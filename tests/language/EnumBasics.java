// Enum constants have names and an order, and `values` gives a fresh array.
import java.util.Arrays;

public class EnumBasics {
    enum Size { SMALL, MEDIUM, LARGE, }

    public static void main(String[] args) {
        Size.values()[0] = null;
        System.out.println(Arrays.toString(Size.values())); // expect: [SMALL, MEDIUM, LARGE]
        System.out.println(Size.LARGE.name() + " " + Size.LARGE.ordinal() + " " + Size.SMALL.compareTo(Size.LARGE) + " " + (Size.valueOf("MEDIUM") == Size.MEDIUM));
        // expect: LARGE 2 -2 true
        try {
            Size.valueOf("HUGE");
        } catch (IllegalArgumentException e) {
            System.out.println(e); // expect: java.lang.IllegalArgumentException: No enum constant EnumBasics.Size.HUGE
        }
    }
}
