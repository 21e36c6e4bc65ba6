// The result of a void method cannot be used.
public class VoidHasNoValue {
    static void nothing() {}

    public static void main(String[] args) {
        Object result = nothing(); // error:
    }
}
