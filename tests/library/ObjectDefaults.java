// By default an object equals only itself, and prints its class and hash code.
public class ObjectDefaults {
    public static void main(String[] args) {
        Object one = new Object(), other = new Object();
        int hash = one.hashCode();
        System.gc();
        System.out.println(one.equals(one) + " " + one.equals(other) + " " + (hash == one.hashCode()) + " " + (hash == System.identityHashCode(one)));
        // expect: true false true true
        System.out.println(new Object() { // expect: ObjectDefaults$1@ff
            @Override public int hashCode() { return 255; }
        });
    }
}
