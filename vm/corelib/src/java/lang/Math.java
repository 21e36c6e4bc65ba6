package java.lang;

import java.util.Random;

/** Numeric functions. */
public final class Math {
    public static final double E = 2.718281828459045;
    public static final double PI = 3.141592653589793;
    public static final double TAU = 2 * PI;

    private Math() {}

    // Signs and extremes.

    public static int abs(int x) {
        return x < 0 ? -x : x;
    }

    public static long abs(long x) {
        return x < 0 ? -x : x;
    }

    public static float abs(float x) {
        return x <= 0 ? 0 - x : x;
    }

    /** Subtracting from zero, unlike negating, makes both zeros positive. */
    public static double abs(double x) {
        return x <= 0 ? 0 - x : x;
    }

    public static int min(int a, int b) {
        return a <= b ? a : b;
    }

    public static long min(long a, long b) {
        return a <= b ? a : b;
    }

    public static float min(float a, float b) {
        return (float) min((double) a, (double) b);
    }

    public static double min(double a, double b) {
        if (a < b) return a;
        if (b < a) return b;
        return a == b && a != 0 ? a : -(-a - b); // NaN wins, and -0.0 beats 0.0.
    }

    public static int max(int a, int b) {
        return a >= b ? a : b;
    }

    public static long max(long a, long b) {
        return a >= b ? a : b;
    }

    public static float max(float a, float b) {
        return (float) max((double) a, (double) b);
    }

    public static double max(double a, double b) {
        if (a > b) return a;
        if (b > a) return b;
        return a == b && a != 0 ? a : a + b; // NaN wins, and 0.0 beats -0.0.
    }

    public static int clamp(long x, int low, int high) {
        return (int) clamp(x, (long) low, (long) high);
    }

    public static long clamp(long x, long low, long high) {
        if (low > high) throw new IllegalArgumentException(low + " > " + high);
        return min(high, max(x, low));
    }

    public static float clamp(float x, float low, float high) {
        return (float) clamp((double) x, (double) low, (double) high);
    }

    public static double clamp(double x, double low, double high) {
        if (Double.isNaN(low)) throw new IllegalArgumentException("min is NaN");
        if (Double.isNaN(high)) throw new IllegalArgumentException("max is NaN");
        if (Double.compare(low, high) > 0) throw new IllegalArgumentException(low + " > " + high);
        return min(high, max(x, low));
    }

    public static float signum(float x) {
        return x > 0 ? 1 : x < 0 ? -1 : x;
    }

    public static double signum(double x) {
        return x > 0 ? 1 : x < 0 ? -1 : x;
    }

    public static float copySign(float magnitude, float sign) {
        return (float) copySign((double) magnitude, (double) sign);
    }

    public static native double copySign(double magnitude, double sign);

    // Integer division that rounds down or up.

    public static int floorDiv(int a, int b) {
        int quotient = a / b;
        return (a ^ b) < 0 && quotient * b != a ? quotient - 1 : quotient;
    }

    public static int floorMod(int a, int b) {
        int remainder = a % b;
        return (remainder ^ b) < 0 && remainder != 0 ? remainder + b : remainder;
    }

    public static int ceilDiv(int a, int b) {
        int quotient = a / b;
        return (a ^ b) >= 0 && quotient * b != a ? quotient + 1 : quotient;
    }

    public static int ceilMod(int a, int b) {
        return a - ceilDiv(a, b) * b;
    }

    public static long floorDiv(long a, long b) {
        long quotient = a / b;
        return (a ^ b) < 0 && quotient * b != a ? quotient - 1 : quotient;
    }

    public static long floorMod(long a, long b) {
        long remainder = a % b;
        return (remainder ^ b) < 0 && remainder != 0 ? remainder + b : remainder;
    }

    public static long ceilDiv(long a, long b) {
        long quotient = a / b;
        return (a ^ b) >= 0 && quotient * b != a ? quotient + 1 : quotient;
    }

    public static long ceilMod(long a, long b) {
        return a - ceilDiv(a, b) * b;
    }

    public static int floorMod(long a, int b) {
        return (int) floorMod(a, (long) b);
    }

    public static int ceilMod(long a, int b) {
        return (int) ceilMod(a, (long) b);
    }

    // Arithmetic that throws instead of overflowing.

    public static int toIntExact(long x) {
        if ((int) x != x) throw new ArithmeticException("integer overflow");
        return (int) x;
    }

    public static int addExact(int a, int b) {
        return toIntExact((long) a + b);
    }

    public static int subtractExact(int a, int b) {
        return toIntExact((long) a - b);
    }

    public static int multiplyExact(int a, int b) {
        return toIntExact((long) a * b);
    }

    public static int divideExact(int a, int b) {
        return toIntExact((long) a / b);
    }

    public static long addExact(long a, long b) {
        long sum = a + b;
        if ((sum < a) != (b < 0)) throw longOverflow();
        return sum;
    }

    public static long subtractExact(long a, long b) {
        long difference = a - b;
        if ((difference > a) != (b < 0)) throw longOverflow();
        return difference;
    }

    public static long multiplyExact(long a, long b) {
        long product = a * b;
        if (multiplyHigh(a, b) != product >> 63) throw longOverflow();
        return product;
    }

    public static long divideExact(long a, long b) {
        return b == -1 ? negateExact(a) : a / b;
    }

    public static int incrementExact(int x) {
        return addExact(x, 1);
    }

    public static int decrementExact(int x) {
        return subtractExact(x, 1);
    }

    public static int negateExact(int x) {
        return subtractExact(0, x);
    }

    public static int absExact(int x) {
        if (x == Integer.MIN_VALUE) throw absOverflow("Integer");
        return abs(x);
    }

    public static long incrementExact(long x) {
        return addExact(x, 1);
    }

    public static long decrementExact(long x) {
        return subtractExact(x, 1);
    }

    public static long negateExact(long x) {
        return subtractExact(0, x);
    }

    public static long absExact(long x) {
        if (x == Long.MIN_VALUE) throw absOverflow("Long");
        return abs(x);
    }

    public static long multiplyFull(int a, int b) {
        return (long) a * b;
    }

    public static native long multiplyHigh(long a, long b);

    public static long unsignedMultiplyHigh(long a, long b) {
        return multiplyHigh(a, b) + (a < 0 ? b : 0) + (b < 0 ? a : 0);
    }

    // Rounding and representation.

    public static native double floor(double x);

    public static native double ceil(double x);

    public static native double rint(double x);

    /** The nearest integer; a tie goes up. */
    public static native long round(double x);

    public static int round(float x) {
        return (int) (double) round((double) x);
    }

    public static int getExponent(double x) {
        return (int) (Double.doubleToRawLongBits(x) >> 52 & 0x7ff) - Double.MAX_EXPONENT;
    }

    public static int getExponent(float x) {
        return (Float.floatToRawIntBits(x) >> 23 & 0xff) - Float.MAX_EXPONENT;
    }

    public static native float nextUp(float x);

    public static float nextDown(float x) {
        return -nextUp(-x);
    }

    public static float nextAfter(float x, double direction) {
        return x < direction ? nextUp(x) : x > direction ? nextDown(x) : x == direction ? (float) direction : Float.NaN;
    }

    public static float ulp(float x) {
        float size = abs(x);
        if (!Float.isFinite(size)) return size;
        return size == Float.MAX_VALUE ? size - nextDown(size) : nextUp(size) - size;
    }

    public static native double nextUp(double x);

    public static double nextDown(double x) {
        return -nextUp(-x);
    }

    public static double nextAfter(double x, double direction) {
        return x < direction ? nextUp(x) : x > direction ? nextDown(x) : x == direction ? direction : Double.NaN;
    }

    public static double ulp(double x) {
        double size = abs(x);
        if (!Double.isFinite(size)) return size;
        return size == Double.MAX_VALUE ? size - nextDown(size) : nextUp(size) - size;
    }

    public static native double scalb(double x, int exponent);

    public static float scalb(float x, int exponent) {
        return (float) scalb((double) x, exponent);
    }

    public static native double IEEEremainder(double a, double b);

    public static native double fma(double a, double b, double c);

    public static native float fma(float a, float b, float c);

    // Powers, logarithms and angles.

    public static native double sqrt(double x);

    public static native double cbrt(double x);

    public static native double pow(double base, double exponent);

    public static native double hypot(double x, double y);

    public static native double exp(double x);

    public static native double expm1(double x);

    public static native double log(double x);

    public static native double log10(double x);

    public static native double log1p(double x);

    public static native double sin(double x);

    public static native double cos(double x);

    public static native double tan(double x);

    public static native double asin(double x);

    public static native double acos(double x);

    public static native double atan(double x);

    public static native double atan2(double y, double x);

    public static native double sinh(double x);

    public static native double cosh(double x);

    public static native double tanh(double x);

    public static double toRadians(double degrees) {
        return degrees * (PI / 180);
    }

    public static double toDegrees(double radians) {
        return radians * (180 / PI);
    }

    public static double random() {
        return Shared.RANDOM.nextDouble();
    }

    private static ArithmeticException longOverflow() {
        return new ArithmeticException("long overflow");
    }

    private static ArithmeticException absOverflow(String type) {
        return new ArithmeticException("Overflow to represent absolute value of " + type + ".MIN_VALUE");
    }

    private static final class Shared {
        static final Random RANDOM = new Random();
    }
}
