// The most specific overload is chosen, by the static types of the arguments.
public class OverloadMostSpecific {
    static String pick(Object value) { return "Object"; }
    static String pick(CharSequence value) { return "CharSequence"; }
    static String pick(String value) { return "String"; }
    static String pick(short value) { return "short"; }
    static String pick(int value) { return "int"; }
    static String pick(float value) { return "float"; }

    public static void main(String[] args) {
        Object hidden = "text";
        byte small = 1;
        System.out.println(pick("text") + " " + pick(hidden) + " " + pick(new StringBuilder()) + " " + pick(null));
        // expect: String Object CharSequence String
        System.out.println(pick(small) + " " + pick('c') + " " + pick(small + small) + " " + pick(1L));
        // expect: short int int float
    }
}
