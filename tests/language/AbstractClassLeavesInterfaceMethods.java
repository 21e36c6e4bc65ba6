// An abstract class may call interface methods that only its subclasses supply.
public class AbstractClassLeavesInterfaceMethods {
    interface Sized {
        int size();
    }

    abstract static class Partial implements Sized {
        int twice() { return 2 * size(); }
    }

    static class Whole extends Partial {
        public int size() { return 21; }
    }

    public static void main(String[] args) {
        Partial partial = new Whole();
        System.out.println(partial.twice() + " " + partial.size()); // expect: 42 21
    }
}
