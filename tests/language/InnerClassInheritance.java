// A subclass of an inner class passes on an outer object, its own or a named one.
public class InnerClassInheritance {
    static class Outer {
        int next = 1;

        class Inner {
            int read() { return next++; }
        }

        class Sibling extends Inner {}
    }

    static class Stranger extends Outer.Inner {
        Stranger(Outer outer) {
            outer.super();
        }
    }

    public static void main(String[] args) {
        Outer outer = new Outer();
        System.out.println(outer.new Sibling().read() + " " + new Stranger(outer).read() + " " + outer.new Inner() {}.read());
        // expect: 1 2 3
    }
}
