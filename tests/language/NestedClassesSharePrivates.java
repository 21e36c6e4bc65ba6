// Classes in one top-level class see each other's private members.
public class NestedClassesSharePrivates {
    private static int base = 100;

    private static class Safe {
        private int code = 4;

        private Safe() {}
        private int open() { return base + code; }

        static class Drawer {
            int peek(Safe safe) { return safe.code; }
        }
    }

    public static void main(String[] args) {
        Safe safe = new Safe();
        safe.code += 2;
        safe.code++;
        System.out.println(safe.open() + " " + new Safe.Drawer().peek(safe)); // expect: 107 7
    }
}
