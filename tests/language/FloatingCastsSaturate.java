// A cast from floating point truncates, saturates at int or long, and turns NaN into zero.
public class FloatingCastsSaturate {
    public static void main(String[] args) {
        double huge = 1e30, nan = Double.NaN, fraction = -2.9;
        float large = 3e9f;
        System.out.println((int) huge + " " + (long) -huge + " " + (int) large + " " + (long) large);
        // expect: 2147483647 -9223372036854775808 2147483647 3000000000
        System.out.println((int) nan + " " + (long) nan + " " + (int) fraction); // expect: 0 0 -2
        System.out.println((byte) huge + " " + (short) -huge + " " + (int) (char) huge + " " + (byte) (fraction * 100));
        // expect: -1 0 65535 -34
        System.out.println((float) (huge * huge) + " " + (float) (1 / huge / huge)); // expect: Infinity 0.0
    }
}
