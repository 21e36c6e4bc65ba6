// Doubles and floats print with the fewest digits that identify them.
public class DoublesPrintShortest {
    public static void main(String[] args) {
        System.out.println(100.0 + " " + 9999999.0 + " " + 1e7 + " " + 0.001 + " " + 0.0009 + " " + 123456789.125);
        // expect: 100.0 9999999.0 1.0E7 0.001 9.0E-4 1.23456789125E8
        double third = 1.0 / (3 + args.length);
        System.out.println(third + " " + (float) third + " " + third * 1e-10 + " " + third * -3e22);
        // expect: 0.3333333333333333 0.33333334 3.3333333333333335E-11 -1.0E22
        System.out.println(Double.toString(2e23) + " " + Double.toString(Double.MIN_VALUE) + " " + Double.toString(Double.MAX_VALUE));
        // expect: 2.0E23 4.9E-324 1.7976931348623157E308
        System.out.println(Float.toString(Float.MIN_VALUE) + " " + Float.toString(Float.MAX_VALUE) + " " + Float.toString(1e10f));
        // expect: 1.4E-45 3.4028235E38 1.0E10
    }
}
