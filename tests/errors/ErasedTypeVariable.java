// A type variable cannot be instantiated.
public class ErasedTypeVariable {
    static <T> void make() {
        Object one = new T(); // error:
        Object many = new T[1]; // error:
    }

    public static void main(String[] args) {}
}
