// Demi has no record patterns.
// expected: Demi's output, not HotSpot's
public class LeftOutRecordPatterns {
    record Point(int x, int y) {}

    public static void main(String[] args) {
        Object value = new Point(1, 2);
        if (value instanceof Point(int x, int y)) System.out.println(x + y); // error: left out
    }
}
