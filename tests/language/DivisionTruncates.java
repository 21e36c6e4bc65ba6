// Integer division rounds towards zero, and a remainder has the dividend's sign.
public class DivisionTruncates {
    public static void main(String[] args) {
        int seven = 7, two = 2;
        long big = -7_000_000_001L;
        System.out.println(seven / two + " " + -seven / two + " " + seven / -two); // expect: 3 -3 -3
        System.out.println(seven % two + " " + -seven % two + " " + seven % -two); // expect: 1 -1 1
        System.out.println(-seven / 2 + " " + -seven % 4 + " " + -seven / 8 + " " + -seven / 3 + " " + -seven % 10);
        // expect: -3 -3 0 -2 -7
        System.out.println(big / 2 + " " + big % 8 + " " + big % 1_000_000_007); // expect: -3500000000 -1 -999999959
    }
}
