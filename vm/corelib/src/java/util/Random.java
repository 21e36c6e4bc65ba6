package java.util;

import java.io.Serializable;

/** The 48-bit linear congruential generator that Java specifies: one seed, one sequence. */
public class Random implements Serializable {
    private static final long MULTIPLIER = 0x5DEECE66DL;
    private static final long INCREMENT = 11;
    private static final int STATE_BITS = 48;
    private static final long STATE_MASK = (1L << STATE_BITS) - 1;

    /** Keeps apart unseeded generators that are made within one tick of the clock. */
    private static long unseededCount;

    private long state;
    /** The second of the last pair of normal deviates, or NaN once it is used. */
    private double spareGaussian;

    public Random() {
        this(System.nanoTime() * MULTIPLIER + ++unseededCount * 0x9E3779B97F4A7C15L);
    }

    public Random(long seed) {
        setSeed(seed);
    }

    public void setSeed(long seed) {
        state = (seed ^ MULTIPLIER) & STATE_MASK;
        spareGaussian = Double.NaN;
    }

    protected int next(int bits) {
        long advanced = (state * MULTIPLIER + INCREMENT) & STATE_MASK;
        state = advanced;
        return (int) (advanced >>> STATE_BITS - bits);
    }

    public boolean nextBoolean() {
        return next(1) != 0;
    }

    public int nextInt() {
        return next(32);
    }

    public int nextInt(int bound) {
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
        if ((bound & bound - 1) == 0) return (int) ((long) bound * next(31) >> 31);
        // A draw from the last, incomplete run of residues would favour small results.
        while (true) {
            int draw = next(31);
            int result = draw % bound;
            if (draw - result + (bound - 1) >= 0) return result;
        }
    }

    public int nextInt(int origin, int bound) {
        return (int) between(origin, bound, false);
    }

    public long nextLong() {
        return ((long) next(32) << 32) + next(32);
    }

    public long nextLong(long bound) {
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
        return between(0, bound, true);
    }

    public long nextLong(long origin, long bound) {
        return between(origin, bound, true);
    }

    /** A uniform value in a range, from draws of 64 bits if {@code wide} and else of 32. */
    private long between(long origin, long bound, boolean wide) {
        if (origin >= bound) throw new IllegalArgumentException("bound must be greater than origin");
        long largest = wide ? Long.MAX_VALUE : Integer.MAX_VALUE;
        long count = bound - origin;
        while (true) {
            long draw = wide ? nextLong() : nextInt();
            if ((count & count - 1) == 0) return origin + (draw & count - 1);
            if (count < 0 || count > largest) {
                if (draw >= origin && draw < bound) return draw;
            } else {
                long positive = draw >> 1 & largest;
                long offset = positive % count;
                if (positive - offset <= largest - (count - 1)) return origin + offset;
            }
        }
    }

    public float nextFloat() {
        return next(24) * 0x1p-24f;
    }

    public float nextFloat(float bound) {
        checkBound(bound);
        return nextFloat(0, bound);
    }

    public float nextFloat(float origin, float bound) {
        checkRange(origin, bound);
        return Math.min(nextFloat() * (bound - origin) + origin, Math.nextDown(bound));
    }

    public double nextDouble() {
        return (((long) next(26) << 27) + next(27)) * 0x1p-53;
    }

    public double nextDouble(double bound) {
        checkBound(bound);
        return nextDouble(0, bound);
    }

    public double nextDouble(double origin, double bound) {
        checkRange(origin, bound);
        double result = nextDouble() * (bound - origin) + origin;
        return result < bound ? result : Math.nextDown(bound);
    }

    private static void checkBound(double bound) {
        if (!(bound > 0 && Double.isFinite(bound))) {
            throw new IllegalArgumentException("bound must be finite and positive");
        }
    }

    private static void checkRange(double origin, double bound) {
        if (!(origin < bound && Double.isFinite(bound - origin))) {
            throw new IllegalArgumentException("bound must be greater than origin");
        }
    }

    /** A normal deviate, by the polar method, which makes two at a time. */
    public double nextGaussian() {
        double spare = spareGaussian;
        if (!Double.isNaN(spare)) {
            spareGaussian = Double.NaN;
            return spare;
        }
        while (true) {
            double x = 2 * nextDouble() - 1;
            double y = 2 * nextDouble() - 1;
            double square = x * x + y * y;
            if (square > 0 && square < 1) {
                double scale = StrictMath.sqrt(-2 * StrictMath.log(square) / square);
                spareGaussian = y * scale;
                return x * scale;
            }
        }
    }

    public void nextBytes(byte[] bytes) {
        int draw = 0;
        for (int index = 0; index < bytes.length; index++) {
            draw = (index & 3) == 0 ? nextInt() : draw >> Byte.SIZE;
            bytes[index] = (byte) draw;
        }
    }
}
