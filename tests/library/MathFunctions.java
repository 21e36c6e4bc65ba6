// Powers, roots, logarithms and angles, with their special cases.
public class MathFunctions {
    public static void main(String[] args) {
        System.out.println(Math.sqrt(2) + " " + Math.sqrt(-1) + " " + Math.cbrt(27) + " " + Math.hypot(3, 4) + " " + Math.log10(1000) + " " + Math.log(0));
        // expect: 1.4142135623730951 NaN 3.0 5.0 3.0 -Infinity
        System.out.println(Math.pow(2, 10) + " " + Math.pow(2, -1) + " " + Math.pow(0, 0) + " " + Math.pow(1, Double.NaN) + " " + Math.toDegrees(Math.PI));
        // expect: 1024.0 0.5 1.0 NaN 180.0
        System.out.printf("%.12f %.12f %.12f %.12f %.12f%n", Math.sin(1), Math.cos(1), Math.atan2(1, -1), Math.exp(1), Math.log(10));
        // expect: 0.841470984808 0.540302305868 2.356194490192 2.718281828459 2.302585092994
    }
}
