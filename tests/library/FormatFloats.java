// `printf` rounds the shortest decimal form of a number half up.
public class FormatFloats {
    public static void main(String[] args) {
        System.out.printf("[%f] [%.2f] [%8.3f] [%-8.1f] [%08.2f] [%+.0f] [%,.2f]%n", 1.5, Math.PI, Math.E, 2.0, -1.5, 2.5, 1234567.891);
        // expect: [1.500000] [3.14] [   2.718] [2.0     ] [-0001.50] [+3] [1,234,567.89]
        System.out.printf("[%.2f] [%.2f] [%.1f] [%.1f] [%.20f] [%.1f]%n", 1.005, 0.125, 0.25f, -0.04, 0.1, 1e20);
        // expect: [1.01] [0.13] [0.3] [-0.0] [0.10000000000000000000] [100000000000000000000.0]
        System.out.printf("[%e] [%.2E] [%g] [%.3g] [%f] [%6.1f]%n", 12345.678, 0.00012, 12345.678, 1e-7, Double.NaN, Double.NEGATIVE_INFINITY);
        // expect: [1.234568e+04] [1.20E-04] [12345.7] [1.00e-07] [NaN] [-Infinity]
    }
}
