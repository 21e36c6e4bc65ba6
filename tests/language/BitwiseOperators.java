// The bitwise operators work on ints, longs and booleans.
public class BitwiseOperators {
    public static void main(String[] args) {
        int a = 0b1100, b = 0b1010;
        long mask = 0xFFFF_FFFFL;
        boolean yes = true, no = false;
        System.out.println((a & b) + " " + (a | b) + " " + (a ^ b) + " " + ~a); // expect: 8 14 6 -13
        System.out.println((-a & mask) + " " + (mask & 0xFFFF_FFFF) + " " + ~mask);
        // expect: 4294967284 4294967295 -4294967296
        System.out.println((yes & no) + " " + (yes | no) + " " + (yes ^ yes) + " " + !no); // expect: false true false true
    }
}
