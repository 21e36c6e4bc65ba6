// The bit methods of `Integer` and `Long`.
public class IntegerBits {
    public static void main(String[] args) {
        System.out.println(Integer.bitCount(-1) + " " + Integer.numberOfLeadingZeros(1) + " " + Integer.numberOfTrailingZeros(0) + " " + Integer.highestOneBit(100) + " " + Integer.lowestOneBit(100));
        // expect: 32 31 32 64 4
        System.out.println(Integer.reverse(1) + " " + Integer.reverseBytes(1) + " " + Integer.rotateLeft(0x80000001, 1) + " " + Integer.signum(-9));
        // expect: -2147483648 16777216 3 -1
        System.out.println(Long.bitCount(-1L) + " " + Long.numberOfLeadingZeros(1) + " " + Long.numberOfTrailingZeros(1L << 40) + " " + Long.rotateRight(1, 1));
        // expect: 64 63 40 -9223372036854775808
    }
}
