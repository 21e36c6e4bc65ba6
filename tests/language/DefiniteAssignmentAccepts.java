// Definite assignment understands constants, `&&`, endless loops and abrupt exits.
public class DefiniteAssignmentAccepts {
    public static void main(String[] args) {
        int a, b, c, d, e;
        if (args.length == 0 && (a = 1) > 0) System.out.println(a); // expect: 1
        while (true) {
            b = 2;
            break;
        }
        if (true) c = 3;
        switch (args.length) {
            case 0: d = 4; break;
            default: throw new IllegalStateException();
        }
        try {
            b++;
        } finally {
            e = 5;
        }
        System.out.println(b + c + d + e); // expect: 15
    }
}
