// Inside a class, an inherited member hides an enclosing member or local.
public class InheritedNamesBeatEnclosingOnes {
    static String secret = "outer";

    static String kind() { return "outer"; }

    static class Base {
        String name = "inherited";
        private String secret = "private, so not inherited";

        String kind() { return "inherited"; }
    }

    public static void main(String[] args) {
        String name = "local";
        System.out.println(new Base() { // expect: inherited inherited outer
            String read() { return name + " " + kind() + " " + secret; }
        }.read());
    }
}
