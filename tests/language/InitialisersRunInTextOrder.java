// Field initialisers and blocks run in the order in which they are written.
public class InitialisersRunInTextOrder {
    static String trail = "";

    static int note(String step) {
        trail += step;
        return 1;
    }

    static class Sample {
        int first = note("a");
        static int second = note("A");
        { note("b"); }
        Sample() { note("d"); }
        static { note("B"); }
        int third = note("c");
    }

    public static void main(String[] args) {
        new Sample();
        new Sample();
        System.out.println(trail); // expect: ABabcdabcd
    }
}
