// The smallest useful program. Give it a name to greet: `demi Hello.java Ada`.
public class Hello {
    public static void main(String[] args) {
        String name = args.length > 0 ? args[0] : "world";
        System.out.println("Hello, " + name + "!");
    }
}
