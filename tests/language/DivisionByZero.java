// Integer division by zero throws, even between constants; floating division does not.
public class DivisionByZero {
    public static void main(String[] args) {
        int zero = 0;
        try {
            System.out.println(1 / zero);
        } catch (ArithmeticException e) {
            System.out.println(e); // expect: java.lang.ArithmeticException: / by zero
        }
        try {
            System.out.println(1L % zero);
        } catch (ArithmeticException e) {
            System.out.println(e); // expect: java.lang.ArithmeticException: / by zero
        }
        try {
            System.out.println(1 / 0);
        } catch (ArithmeticException e) {
            System.out.println(e); // expect: java.lang.ArithmeticException: / by zero
        }
        System.out.println(1.0 / zero + " " + -1f / zero + " " + 0.0 / zero + " " + 1.0 % zero);
        // expect: Infinity -Infinity NaN NaN
    }
}
