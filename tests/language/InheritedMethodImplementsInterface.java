// A method inherited from a class can implement an interface, a generic one too.
import java.util.function.Supplier;

public class InheritedMethodImplementsInterface {
    static class Plain {
        public String get() { return "inherited"; }
    }

    static class Joined extends Plain implements Supplier<String> {}

    public static void main(String[] args) {
        Supplier<String> supplier = new Joined();
        System.out.println(supplier.get()); // expect: inherited
    }
}
