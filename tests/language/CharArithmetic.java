// A char is an unsigned number, promoted to int by arithmetic.
public class CharArithmetic {
    public static void main(String[] args) {
        char letter = 'a', last = 65535;
        System.out.println(letter + 1); // expect: 98
        System.out.println((char) (letter + 1)); // expect: b
        System.out.println(++letter); // expect: b
        System.out.println(+letter); // expect: 98
        letter += 2;
        System.out.println(letter + "" + 'x' + ('x' + 'y')); // expect: dx241
        System.out.println((int) ++last); // expect: 0
    }
}
