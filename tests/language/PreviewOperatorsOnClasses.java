// `+ - * /` on a class call its `plus`, `minus`, `times` and `div`, chosen as any overload is.
// flags: --enable-preview
// expected: Demi's output, not HotSpot's
public class PreviewOperatorsOnClasses {
    record Vector(int x, int y) {
        Vector plus(Vector other) { return new Vector(x + other.x, y + other.y); }
        Vector minus(Vector other) { return this + other * -1; }
        Vector times(int factor) { return new Vector(x * factor, y * factor); }
        int times(Vector other) { return x * other.x + y * other.y; }
        double div(double divisor) { return x / divisor; }
        Vector plus(String never) { throw new AssertionError(); }
    }

    public static void main(String[] args) {
        Vector a = new Vector(1, 2), b = new Vector(3, 4);
        System.out.println(a + b * 2 - a); // expect: Vector[x=6, y=8]
        System.out.println(a * b + 1); // expect: 12
        System.out.println(b / 2); // expect: 1.5
        System.out.println(a + " stays Java's"); // expect: Vector[x=1, y=2] stays Java's
    }
}
