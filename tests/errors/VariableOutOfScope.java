// A loop's variable ends with the loop.
public class VariableOutOfScope {
    public static void main(String[] args) {
        for (int i = 0; i < 3; i++) {}
        System.out.println(i); // error:
    }
}
