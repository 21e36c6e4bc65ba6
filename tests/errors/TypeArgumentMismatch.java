// Type arguments are checked, and are invariant.
import java.util.ArrayList;
import java.util.List;

public class TypeArgumentMismatch {
    public static void main(String[] args) {
        List<String> words = new ArrayList<>();
        words.add(1); // error:
        List<Object> objects = words; // error:
        int number = words.get(0); // error:
    }
}
