// StrictMath.log gives the specified bits at every size, and so nextGaussian gives the specified sequence.
// stress: none
import java.util.Random;

public class StrictLogarithms {
    public static void main(String[] args) {
        Random random = new Random(7);
        long digest = 0;
        for (int round = 0; round < 5000; round++) {
            double anySize = Double.longBitsToDouble(random.nextLong() >>> 1 + random.nextInt(14));
            double nearOne = 1 + random.nextGaussian() / (1L << random.nextInt(40));
            for (double x : new double[] {anySize, nearOne, 8 * nearOne, random.nextDouble(), Math.scalb(1.0, round % 2000 - 1070)}) {
                digest = 31 * digest + Double.doubleToLongBits(StrictMath.log(x));
            }
        }
        System.out.println(digest); // expect: 8115301284420644185
        System.out.println(StrictMath.log(1) + " " + StrictMath.log(-0.0) + " " + StrictMath.log(-1)); // expect: 0.0 -Infinity NaN
    }
}
