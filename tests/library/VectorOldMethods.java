import java.util.*;

public class VectorOldMethods {
    public static void main(String[] args) {
        Vector<String> vector = new Vector<>(List.of("a", "b", "c"));
        vector.setSize(1);
        vector.setSize(2);
        System.out.println(vector);
        List<Runnable> misuses = List.of(() -> vector.get(2), () -> vector.elementAt(2),
                () -> vector.setElementAt("x", 3), () -> vector.removeElementAt(4));
        for (Runnable misuse : misuses) {
            try {
                misuse.run();
            } catch (ArrayIndexOutOfBoundsException e) {
                System.out.println(e.getMessage());
            }
        }
    }
}
