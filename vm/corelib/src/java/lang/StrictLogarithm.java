package java.lang;

/**
 * The natural logarithm, rounded as {@link StrictMath} specifies: like fdlibm, to the last bit.
 * Later math libraries round a few inputs the other way, which shows in {@code Random.nextGaussian}.
 *
 * <p>It writes x as 2^power * (1 + f) with 1 + f near 1, and sums a series for log(1 + f). The
 * coefficients, the choice among three sums and the order of each addition all decide that bit.
 */
final class StrictLogarithm {
    /** Log 2 in two parts. The first has so few bits that multiplying it by a power is exact. */
    private static final double LOG_2_HIGH = 0x1.62e42feep-1;
    private static final double LOG_2_LOW = 0x1.a39ef35793c76p-33;

    // Values of the top 20 bits of a fraction.
    private static final int ALL_ONES = 0xFFFFF;
    private static final int ROOT_OF_2 = 0x6A09C;
    private static final int JUST_BELOW_ROOT = 0x6147A;
    private static final int JUST_ABOVE_ROOT = 0x6B851;

    private StrictLogarithm() {}

    static double of(double x) {
        if (!(x > 0) || x == Double.POSITIVE_INFINITY) return Math.log(x);
        boolean subnormal = x < Double.MIN_NORMAL;
        long bits = Double.doubleToRawLongBits(subnormal ? x * 0x1p54 : x);
        int fraction = (int) (bits >> 32) & ALL_ONES;
        int shift = (int) (bits >> 52) - Double.MAX_EXPONENT + (fraction >= ROOT_OF_2 ? 1 : 0);
        double f = Double.longBitsToDouble(bits - ((long) shift << 52)) - 1;
        int power = subnormal ? shift - 54 : shift;
        return power * LOG_2_HIGH - (shortfall(f, fraction, power * LOG_2_LOW) - f);
    }

    /** How far {@code log(1 + f) + extra} falls short of {@code f}. */
    private static double shortfall(double f, int fraction, double extra) {
        if (fraction == 0 || fraction >= ALL_ONES - 1) return f * f * (0.5 - 1.0 / 3 * f) - extra;
        double s = f / (2 + f);
        double tail = series(s * s);
        if (fraction < JUST_BELOW_ROOT || fraction > JUST_ABOVE_ROOT) return s * (f - tail) - extra;
        double halfSquare = 0.5 * f * f;
        return halfSquare - (s * (halfSquare + tail) + extra);
    }

    /** Close to 2z/3 + 2z^2/5 + 2z^3/7 and so on, with odd and even powers summed apart. */
    private static double series(double z) {
        double w = z * z;
        double odd = 0x1.5555555555593p-1
                + w * (0x1.2492494229359p-2 + w * (0x1.7466496cb03dep-3 + w * 0x1.2f112df3e5244p-3));
        double even = 0x1.999999997fa04p-2 + w * (0x1.c71c51d8e78afp-3 + w * 0x1.39a09d078c69fp-3);
        return z * odd + w * even;
    }
}
