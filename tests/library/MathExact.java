// The exact methods throw where plain arithmetic would wrap.
public class MathExact {
    public static void main(String[] args) {
        System.out.println(Math.addExact(1, 2) + " " + Math.multiplyExact(1L << 31, 1L << 31) + " " + Math.toIntExact(-5L));
        // expect: 3 4611686018427387904 -5
        try {
            Math.addExact(Integer.MAX_VALUE, 1);
        } catch (ArithmeticException e) {
            System.out.println(e); // expect: java.lang.ArithmeticException: integer overflow
        }
        try {
            Math.subtractExact(Long.MIN_VALUE, 1);
        } catch (ArithmeticException e) {
            System.out.println(e); // expect: java.lang.ArithmeticException: long overflow
        }
        try {
            Math.multiplyExact(1L << 32, 1L << 31);
        } catch (ArithmeticException e) {
            System.out.println(e); // expect: java.lang.ArithmeticException: long overflow
        }
        try {
            Math.negateExact(Integer.MIN_VALUE);
        } catch (ArithmeticException e) {
            System.out.println(e); // expect: java.lang.ArithmeticException: integer overflow
        }
        try {
            Math.toIntExact(1L << 31);
        } catch (ArithmeticException e) {
            System.out.println(e); // expect: java.lang.ArithmeticException: integer overflow
        }
    }
}
