// `new` initialises its class before the arguments run; a static call or store does so after.
public class InitialisationAndArguments {
    static String trail = "";

    static int note(String step) {
        trail += step;
        return 0;
    }

    static class Made {
        static { note("made;"); }

        Made(int value) {}
    }

    static class Called {
        static { note("called;"); }

        static void take(int value) {}
    }

    static class Stored {
        static int field = note("stored;");
    }

    public static void main(String[] args) {
        new Made(note("argument;"));
        Called.take(note("argument;"));
        Stored.field = note("value;");
        System.out.println(trail); // expect: made;argument;argument;called;value;stored;
    }
}
