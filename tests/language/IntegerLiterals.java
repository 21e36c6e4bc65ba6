// Integers are written in four bases, with underscores and a long suffix.
public class IntegerLiterals {
    public static void main(String[] args) {
        System.out.println(0x7F + " " + 0177 + " " + 0b111_1111 + " " + 1__2_7 + " " + 0_7); // expect: 127 127 127 127 7
        System.out.println(0xFFFFFFFF + " " + 0xFFFFFFFFL + " " + 020000000000 + " " + 0XcafeL);
        // expect: -1 4294967295 -2147483648 51966
        System.out.println(-2147483648 + " " + -9223372036854775808L + " " + 0x8000_0000_0000_0000l);
        // expect: -2147483648 -9223372036854775808 -9223372036854775808
    }
}
