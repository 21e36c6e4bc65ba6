// An inner object belongs to the outer object that made it.
public class InnerClassesHoldTheirOuter {
    static class Outer {
        final String name;

        Outer(String name) { this.name = name; }

        class Inner {
            final String name = "in " + Outer.this.name;

            class Deepest {
                String names() { return name + " of " + Outer.this.name; }
            }
        }
    }

    public static void main(String[] args) {
        Outer first = new Outer("first"), second = new Outer("second");
        Outer.Inner.Deepest deepest = second.new Inner().new Deepest();
        System.out.println(first.new Inner().name + ", " + deepest.names()); // expect: in first, in second of second
        Outer nobody = null;
        try {
            nobody.new Inner();
        } catch (NullPointerException e) {
            System.out.println(e.getClass().getSimpleName()); // expect: NullPointerException
        }
    }
}
