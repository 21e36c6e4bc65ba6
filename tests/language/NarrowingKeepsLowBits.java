// A narrowing cast between integers keeps the low bits.
public class NarrowingKeepsLowBits {
    public static void main(String[] args) {
        int value = 0x1234_80F0;
        long wide = 0x1_8000_0001L;
        byte negative = -1;
        System.out.println((byte) value + " " + (short) value + " " + (int) (char) value); // expect: -16 -32528 33008
        System.out.println((int) wide + " " + (byte) wide); // expect: -2147483647 1
        System.out.println((int) (char) negative + " " + (short) (char) negative + " " + (negative & 0xFF));
        // expect: 65535 -1 255
    }
}
