// Widening an integer to floating point rounds to the nearest value.
public class WideningCanRound {
    public static void main(String[] args) {
        int odd = 16_777_217;
        long wide = (1L << 53) + 1, tricky = (1L << 60) + (1L << 36) + 1;
        float single = odd;
        double twice = wide;
        System.out.println((int) single + " " + (long) twice); // expect: 16777216 9007199254740992
        System.out.println(odd == single); // expect: true
        System.out.println((long) (float) tricky + " " + (long) (float) (double) tricky);
        // expect: 1152921642045800448 1152921504606846976
    }
}
