// `&&` and `||` skip their right side; `&` and `|` do not.
public class ShortCircuit {
    static int calls;

    static boolean note(boolean value) {
        calls++;
        return value;
    }

    public static void main(String[] args) {
        System.out.println((note(false) && note(true)) + " " + calls); // expect: false 1
        System.out.println((note(true) || note(true)) + " " + calls); // expect: true 2
        System.out.println((note(false) & note(true)) + " " + calls); // expect: false 4
        System.out.println((note(false) || !(note(true) && note(false))) + " " + calls); // expect: true 7
        System.out.println((note(true) && false) + " " + calls); // expect: false 8
    }
}
