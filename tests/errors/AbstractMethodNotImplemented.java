// A concrete class implements every abstract method that it inherits.
public class AbstractMethodNotImplemented {
    abstract static class Shape {
        abstract double area();
    }

    static class Blob extends Shape {} // error:

    static class Version implements Comparable<Version> { // error:
        public int compareTo(String other) { return 0; }
    }

    public static void main(String[] args) {
        Runnable idle = new Runnable() {}; // error:
    }
}
