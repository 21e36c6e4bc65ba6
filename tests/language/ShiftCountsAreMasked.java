// A shift uses the low five or six bits of its count, and has its left operand's type.
public class ShiftCountsAreMasked {
    public static void main(String[] args) {
        int one = 1, far = 33;
        long wide = 1, longCount = 65;
        System.out.println((one << far) + " " + (one << 32) + " " + (one << -1)); // expect: 2 1 -2147483648
        System.out.println((wide << far) + " " + (wide << 64) + " " + (one << longCount)); // expect: 8589934592 1 2
        System.out.println((-16 * one >> 2) + " " + (-16 * one >>> 28) + " " + (-wide >>> far));
        // expect: -4 15 2147483647
        byte small = -1;
        small >>>= 4;
        System.out.println(small); // expect: -1
    }
}
