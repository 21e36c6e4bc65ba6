// A method has a body exactly when it is not abstract.
public class MethodBodyMismatch {
    abstract static class Shape {
        abstract double area() { return 0; } // error:
        double perimeter(); // error:
    }

    public static void main(String[] args) {}
}
