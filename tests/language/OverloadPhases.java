// Overloading prefers widening to boxing, and boxing to varargs.
public class OverloadPhases {
    static String pick(long value) { return "long"; }
    static String pick(double value) { return "double"; }
    static String pick(Object value) { return "Object"; }
    static String pick(int... values) { return "varargs"; }
    static String unboxed(long value) { return "long"; }
    static String unboxed(Long value) { return "Long"; }

    public static void main(String[] args) {
        byte small = 1;
        System.out.println(pick(small) + " " + pick('c') + " " + pick(1f) + " " + pick(true) + " " + pick(1, 2) + " " + pick());
        // expect: long long double Object varargs varargs
        System.out.println(pick(Integer.valueOf(1)) + " " + unboxed(Integer.valueOf(1))); // expect: Object long
    }
}
