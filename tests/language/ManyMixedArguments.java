// Long argument lists of mixed types arrive in order.
public class ManyMixedArguments {
    static String join(byte a, long b, double c, String d, float e, char f, boolean g, short h,
            int i, long j, double k, Object l, int m, long n, double o, String p) {
        return a + " " + b + " " + c + " " + d + " " + e + " " + f + " " + g + " " + h
                + " " + i + " " + j + " " + k + " " + l + " " + m + " " + n + " " + o + " " + p;
    }

    public static void main(String[] args) {
        System.out.println(join((byte) 1, 2L, 3.5, "four", 5f, '6', true, (short) 8, 9, 10L, 11.5, null, 13, 14L, 15.0, "end"));
        // expect: 1 2 3.5 four 5.0 6 true 8 9 10 11.5 null 13 14 15.0 end
    }
}
