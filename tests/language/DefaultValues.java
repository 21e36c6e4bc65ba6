// Fields and array elements start as zero, false or null.
public class DefaultValues {
    static Object shared;
    byte b;
    short s;
    char c;
    int i;
    long l;
    float f;
    double d;
    boolean z;

    public static void main(String[] args) {
        DefaultValues fresh = new DefaultValues();
        System.out.println(fresh.b + " " + fresh.s + " " + (int) fresh.c + " " + fresh.i + " " + fresh.l + " " + fresh.f + " " + fresh.d + " " + fresh.z);
        // expect: 0 0 0 0 0 0.0 0.0 false
        System.out.println(shared + " " + (new long[1])[0] + " " + (new boolean[1])[0] + " " + (new String[1])[0]);
        // expect: null 0 false null
    }
}
