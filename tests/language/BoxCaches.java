// Boxing small values gives shared objects.
public class BoxCaches {
    public static void main(String[] args) {
        Integer a = 127, b = 127, c = 128, d = 128, e = -128, f = -128;
        Long g = 127L, h = 127L;
        Character i = 'a', j = 'a';
        Boolean k = true;
        Double l = 1.0, m = 1.0;
        System.out.println((a == b) + " " + (c == d) + " " + (e == f) + " " + c.equals(d)); // expect: true false true true
        System.out.println((g == h) + " " + (i == j) + " " + (k == Boolean.TRUE) + " " + (l == m));
        // expect: true true true false
        System.out.println((c == 128) + " " + (c <= d) + " " + g.equals(127)); // expect: true true false
    }
}
