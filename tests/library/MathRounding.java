// The rounding methods differ on halves and negatives.
public class MathRounding {
    public static void main(String[] args) {
        System.out.println(Math.round(2.5) + " " + Math.round(-2.5) + " " + Math.round(0.49999999999999994) + " " + Math.round(1e30f) + " " + Math.round(Double.NaN));
        // expect: 3 -2 0 2147483647 0
        System.out.println(Math.rint(2.5) + " " + Math.floor(-0.5) + " " + Math.ceil(-0.5) + " " + Math.signum(-3.0));
        // expect: 2.0 -1.0 -0.0 -1.0
        System.out.println(Math.floorDiv(-7, 2) + " " + Math.floorMod(-7, 3) + " " + Math.floorMod(7L, -3L) + " " + Math.abs(Integer.MIN_VALUE));
        // expect: -4 2 -2 -2147483648
        System.out.println(Math.min(0.0, -0.0) + " " + Math.max(1, Double.NaN) + " " + Math.abs(-0.0) + " " + Math.clamp(15, 0, 10));
        // expect: -0.0 NaN 0.0 10
    }
}
