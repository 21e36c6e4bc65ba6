// A private method is bound to its own class.
public class PrivateMethodsAreNotOverridden {
    static class Base {
        private String secret() { return "base"; }
        String reveal() { return secret(); }
    }

    static class Derived extends Base {
        String secret() { return "derived"; }
    }

    public static void main(String[] args) {
        System.out.println(new Derived().reveal() + " " + new Derived().secret()); // expect: base derived
    }
}
