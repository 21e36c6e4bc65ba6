// Nested, local and anonymous classes are named as javac names them.
public class NestedClassNames {
    static class Nested {
        interface Deeper {}
    }

    public static void main(String[] args) {
        class Local {}
        Object first = new Object() {}, second = new Object() {};
        System.out.println(Nested.Deeper.class.getName() + " " + Nested.Deeper.class.getSimpleName());
        // expect: NestedClassNames$Nested$Deeper Deeper
        System.out.println(Local.class.getName() + " " + Local.class.getSimpleName());
        // expect: NestedClassNames$1Local Local
        System.out.println(first.getClass().getName() + " " + second.getClass().getName() + " [" + first.getClass().getSimpleName() + "]");
        // expect: NestedClassNames$1 NestedClassNames$2 []
    }
}
