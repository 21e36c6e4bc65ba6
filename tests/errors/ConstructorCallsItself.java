// Constructors may not call each other in a circle.
public class ConstructorCallsItself {
    ConstructorCallsItself() { this(1); }

    ConstructorCallsItself(int n) { this(); } // error: calls itself

    public static void main(String[] args) {}
}
