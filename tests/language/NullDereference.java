// Every use of null as an object throws.
public class NullDereference {
    int field;

    private void ignoreThis() {}

    public static void main(String[] args) {
        NullDereference nobody = null;
        int[] nothing = null;
        Runnable idle = null;
        RuntimeException absent = null;
        try {
            System.out.println(nobody.field);
        } catch (NullPointerException e) {
            System.out.println(e.getClass().getSimpleName()); // expect: NullPointerException
        }
        try {
            nobody.ignoreThis();
        } catch (NullPointerException e) {
            System.out.println(e.getClass().getSimpleName()); // expect: NullPointerException
        }
        try {
            idle.run();
        } catch (NullPointerException e) {
            System.out.println(e.getClass().getSimpleName()); // expect: NullPointerException
        }
        try {
            System.out.println(nothing.length);
        } catch (NullPointerException e) {
            System.out.println(e.getClass().getSimpleName()); // expect: NullPointerException
        }
        try {
            throw absent;
        } catch (NullPointerException e) {
            System.out.println(e.getClass().getSimpleName()); // expect: NullPointerException
        }
    }
}
