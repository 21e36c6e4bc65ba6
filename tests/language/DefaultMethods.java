// A class's method beats a default, and a subinterface's default beats its parent's.
public class DefaultMethods {
    interface Named {
        default String name() { return "named"; }
    }

    interface Titled extends Named {
        default String name() { return "titled"; }
    }

    static class Base {
        public String name() { return "class"; }
    }

    static class Plain implements Named {}
    static class Both extends Plain implements Titled, Named {}
    static class Inheriting extends Base implements Titled {}

    public static void main(String[] args) {
        System.out.println(new Plain().name() + " " + new Both().name() + " " + ((Named) new Inheriting()).name());
        // expect: named titled class
    }
}
