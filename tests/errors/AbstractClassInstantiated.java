// Abstract classes, interfaces and enums cannot be made with `new`.
public class AbstractClassInstantiated {
    abstract static class Shape {}
    enum Size { SMALL }

    public static void main(String[] args) {
        new Shape(); // error:
        new Runnable(); // error:
        new Size(); // error:
    }
}
