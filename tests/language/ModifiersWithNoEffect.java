// `volatile`, `transient`, `strictfp` and sealing are accepted.
public class ModifiersWithNoEffect {
    static volatile long counter;
    transient int cache = 3;

    sealed interface Shape permits Closed, Open {}
    static final class Closed implements Shape {}
    static non-sealed class Open implements Shape {}

    static strictfp double half(double value) { return value / 2; }

    public static void main(String[] args) {
        Shape shape = new Open() {};
        System.out.println(half(++counter) + " " + new ModifiersWithNoEffect().cache + " " + (shape instanceof Closed));
        // expect: 0.5 3 false
    }
}
