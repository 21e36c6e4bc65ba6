// Fields differ by name, and methods by their erased parameters.
import java.util.List;

public class DuplicateMembers {
    int size;
    long size; // error:

    void take(List<String> words) {}
    void take(List<Integer> numbers) {} // error:

    public static void main(String[] args) {}
}
