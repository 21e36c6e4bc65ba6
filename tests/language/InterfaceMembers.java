// Interfaces hold constants, static and private methods, and offer `Object`'s methods.
public class InterfaceMembers {
    interface Greeter {
        String GREETING = "Hello";

        String name();

        static Greeter of(String name) { return () -> shout(name); }
        default String greet() { return prefix() + name(); }
        private String prefix() { return GREETING + ", "; }
        private static String shout(String text) { return text.toUpperCase(); }
    }

    public static void main(String[] args) {
        Greeter greeter = Greeter.of("Ada");
        System.out.println(greeter.greet() + " " + greeter.equals(greeter)); // expect: Hello, ADA true
    }
}
