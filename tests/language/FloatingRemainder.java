// The floating remainder truncates, like the integer one.
public class FloatingRemainder {
    public static void main(String[] args) {
        double value = 5.5;
        System.out.println(value % 2 + " " + -value % 2 + " " + value % -2 + " " + (float) value % 0.75f);
        // expect: 1.5 -1.5 1.5 0.25
        System.out.println(value % Double.POSITIVE_INFINITY + " " + -value % 5.5 + " " + 1e300 % value);
        // expect: 5.5 -0.0 1.5
    }
}
