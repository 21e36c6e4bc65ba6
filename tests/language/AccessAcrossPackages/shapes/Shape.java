package shapes;

public class Shape {
    protected int sides;

    protected Shape() {}

    protected String name() {
        return "shape";
    }

    String secret() {
        return "package";
    }

    public static String describe(Shape shape) {
        return shape.name() + ", " + shape.secret();
    }
}
