// Floating literals come in decimal and hexadecimal, and round correctly.
public class FloatingLiterals {
    public static void main(String[] args) {
        System.out.println(1. + " " + .5 + " " + 1e3 + " " + 1E-2f + " " + 2d + " " + 3F + " " + 1_0.0_1 + " " + 09.5);
        // expect: 1.0 0.5 1000.0 0.01 2.0 3.0 10.01 9.5
        System.out.println(0x1.8p1 + " " + 0x.8p0f + " " + 0x1p-1074); // expect: 3.0 0.5 4.9E-324
        System.out.println(4.9e-324 + " " + 1.7976931348623157e308 + " " + 1.00000017881393421514957253748434595763683319091796875001f);
        // expect: 4.9E-324 1.7976931348623157E308 1.0000001
    }
}
