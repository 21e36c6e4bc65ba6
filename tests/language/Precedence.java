// Operators bind and associate as Java's table says.
public class Precedence {
    public static void main(String[] args) {
        int a = 2, b = 3, c = 4;
        System.out.println(a + b << 1 & 0xE | 1 ^ c); // expect: 15
        System.out.println(100 - c - b + " " + 100 / c / a + " " + - -a + ~a * b); // expect: 93 12 2-9
        System.out.println(a < b == b < c); // expect: true
        System.out.println(a > b ? "first" : b > c ? "second" : "third"); // expect: third
        System.out.println(a < b || a > c && b > c); // expect: true
        a = b = c += 1;
        System.out.println(a + " " + b); // expect: 5 5
    }
}
