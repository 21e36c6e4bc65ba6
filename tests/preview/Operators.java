// flags: --enable-preview
// expected: Demi's output, not HotSpot's
public class Operators {
    record Vector(int x, int y) {
        Vector plus(Vector other) { return new Vector(x + other.x, y + other.y); }
        Vector minus(Vector other) { return this + other * -1; }
        Vector times(long factor) { return new Vector((int) (x * factor), (int) (y * factor)); }
        int times(Vector other) { return x * other.x + y * other.y; }
        Vector div(int divisor) { return new Vector(x / divisor, y / divisor); }
    }

    interface Addable<T> {
        T plus(T other);
    }

    record Word(String text) implements Addable<Word> {
        public Word plus(Word other) { return new Word(text + other.text); }
    }

    static <T extends Addable<T>> T twice(T value) {
        return value + value;
    }

    public static void main(String[] args) {
        Vector a = new Vector(1, 2), b = new Vector(10, 20);
        System.out.println(a + b * 2); // expect: Vector[x=21, y=42]
        System.out.println((b - a) / 3); // expect: Vector[x=3, y=6]
        System.out.println(a * b + 1); // expect: 51
        System.out.println(twice(new Word("ha")).text()); // expect: haha
        System.out.println(a + "!"); // expect: Vector[x=1, y=2]!
    }
}
