// A class initialises only those of its interfaces that have default methods.
public class InterfaceInitialisation {
    static String trail = "";

    static int note(String step) {
        trail += step;
        return 1;
    }

    interface Plain {
        int PLAIN = note("plain;");
    }

    interface WithDefault {
        int OTHER = note("default;");

        default void act() {}
    }

    static class Both implements Plain, WithDefault {}

    public static void main(String[] args) {
        new Both();
        System.out.println(trail); // expect: default;
        System.out.println(Both.PLAIN + " " + trail); // expect: 1 default;plain;
    }
}
