// `var` needs an initialiser that has a type of its own.
public class VarNeedsAType {
    public static void main(String[] args) {
        var nothing = null; // error:
        var action = () -> {}; // error:
    }
}
