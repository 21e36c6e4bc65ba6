// Negative zero equals zero but keeps its sign.
public class NegativeZero {
    public static void main(String[] args) {
        double zero = 0, negative = -zero;
        System.out.println(negative + " " + (zero - zero) + " " + (negative + 0) + " " + zero * -1);
        // expect: -0.0 0.0 0.0 -0.0
        System.out.println(negative == zero); // expect: true
        System.out.println(1 / negative + " " + 1 / -0.0f); // expect: -Infinity -Infinity
        System.out.println(Double.valueOf(zero).equals(negative)); // expect: false
    }
}
