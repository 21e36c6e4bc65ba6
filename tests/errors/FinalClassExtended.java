// A final class has no subclasses.
public class FinalClassExtended {
    static final class Last {}
    static class Later extends Last {} // error:

    public static void main(String[] args) {}
}
