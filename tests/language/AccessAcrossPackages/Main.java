// Another package can override a protected method, but not a package-private one.
import static shapes.Shape.describe;

import shapes.*;

public class Main {
    static class Square extends Shape {
        @Override
        protected String name() {
            Runnable count = () -> sides += 4;
            count.run();
            return super.name() + " of " + sides;
        }

        String secret() {
            return "square";
        }
    }

    public static void main(String[] args) {
        System.out.println(describe(new Square())); // expect: shape of 4, package
    }
}
