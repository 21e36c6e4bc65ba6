// A condition is a boolean.
public class ConditionNotBoolean {
    public static void main(String[] args) {
        int count = 0;
        if (count = 1) return; // error:
    }
}
