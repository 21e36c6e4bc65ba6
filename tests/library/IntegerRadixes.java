// Integers print in other bases, and can be treated as unsigned.
public class IntegerRadixes {
    public static void main(String[] args) {
        System.out.println(Integer.toBinaryString(10) + " " + Integer.toHexString(-1) + " " + Integer.toOctalString(64) + " " + Integer.toString(-255, 16));
        // expect: 1010 ffffffff 100 -ff
        System.out.println(Long.toHexString(Long.MIN_VALUE) + " " + Long.toString(1295, 36) + " " + Long.toBinaryString(5));
        // expect: 8000000000000000 zz 101
        System.out.println(Integer.toUnsignedLong(-1) + " " + Integer.compareUnsigned(-1, 1) + " " + Byte.toUnsignedInt((byte) -1) + " " + Long.toUnsignedString(-1));
        // expect: 4294967295 1 255 18446744073709551615
    }
}
