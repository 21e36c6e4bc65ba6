// A compound assignment computes in the wider type and casts back.
public class CompoundAssignmentNarrows {
    public static void main(String[] args) {
        byte b = 100;
        b += 100;
        int i = 7;
        i *= 1.5;
        short s = 10;
        s /= 0.3;
        long l = 16_777_217;
        l += 0f;
        char c = 'a';
        c ^= ' ';
        System.out.println(b + " " + i + " " + s + " " + l + " " + c); // expect: -56 10 33 16777216 A
    }
}
