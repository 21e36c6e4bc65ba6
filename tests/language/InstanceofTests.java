// `instanceof` follows classes and interfaces, and is false for null.
public class InstanceofTests {
    interface Top {}
    interface Middle extends Top {}
    static class Base {}
    static class Branch extends Base implements Middle {}
    static class Leaf extends Branch {}

    public static void main(String[] args) {
        Object leaf = new Leaf(), base = new Base(), nothing = null;
        System.out.println((leaf instanceof Base) + " " + (leaf instanceof Top) + " " + (leaf instanceof Runnable));
        // expect: true true false
        System.out.println((base instanceof Leaf) + " " + (base instanceof Top) + " " + (nothing instanceof Object));
        // expect: false false false
    }
}
