// stress: none
// A loader that asks itself for the class that it is loading ends in an ordinary StackOverflowError.
public class EndlessLoader extends ClassLoader {
    @Override
    public Class<?> loadClass(String name) throws ClassNotFoundException {
        return Class.forName(name + "x", false, this);
    }

    public static void main(String[] args) throws Exception {
        try {
            new EndlessLoader().loadClass("x");
        } catch (StackOverflowError e) {
            System.out.println("overflow"); // expect: overflow
        }
    }
}
