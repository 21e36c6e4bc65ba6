// A value must fit its variable's type, and each misfit is its own error.
public class IncompatibleAssignment {
    public static void main(String[] args) {
        int number = "one"; // error:
        String text = new Object(); // error:
        int nothing = null; // error:
        Long boxed = 1; // error:
    }
}
