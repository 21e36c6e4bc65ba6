// Unboxing null throws, and a cast to a primitive needs the exact box.
public class UnboxingNull {
    public static void main(String[] args) {
        Integer missing = null;
        Boolean unknown = null;
        Object wide = 1L;
        try {
            System.out.println(missing + 1);
        } catch (NullPointerException e) {
            System.out.println(e.getClass().getSimpleName()); // expect: NullPointerException
        }
        try {
            System.out.println(unknown ? 1 : 2);
        } catch (NullPointerException e) {
            System.out.println(e.getClass().getSimpleName()); // expect: NullPointerException
        }
        try {
            System.out.println((int) wide);
        } catch (ClassCastException e) {
            System.out.println(e.getClass().getSimpleName()); // expect: ClassCastException
        }
    }
}
