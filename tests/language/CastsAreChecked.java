// A failing downcast throws, and null passes any cast.
public class CastsAreChecked {
    public static void main(String[] args) {
        Object text = "text", nothing = null;
        System.out.println((Integer) nothing + " " + ((CharSequence) text).length()); // expect: null 4
        try {
            System.out.println((Integer) text);
        } catch (ClassCastException e) {
            System.out.println(e.getClass().getSimpleName()); // expect: ClassCastException
        }
        try {
            System.out.println((Runnable) text);
        } catch (ClassCastException e) {
            System.out.println(e.getClass().getSimpleName()); // expect: ClassCastException
        }
        try {
            System.out.println(((String[]) new Object[0]).length);
        } catch (ClassCastException e) {
            System.out.println(e.getClass().getSimpleName()); // expect: ClassCastException
        }
    }
}
