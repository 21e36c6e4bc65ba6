package java.lang;

/** The functions of {@link Math} whose last bit may depend on the platform, in versions where it does not. */
public final class StrictMath {
    public static final double E = Math.E;
    public static final double PI = Math.PI;

    private StrictMath() {}

    public static double sqrt(double x) {
        return Math.sqrt(x);
    }

    public static native double pow(double base, double exponent);

    public static native double exp(double x);

    public static double log(double x) {
        return StrictLogarithm.of(x);
    }

    public static native double sin(double x);

    public static native double cos(double x);

    public static native double tan(double x);
}
