// An `else` belongs to the nearest `if`.
public class DanglingElse {
    static String classify(int a, int b) {
        if (a > 0) if (b > 0) return "both"; else return "first";
        return "neither";
    }

    public static void main(String[] args) {
        System.out.println(classify(1, 1) + " " + classify(1, 0) + " " + classify(0, 0)); // expect: both first neither
    }
}
