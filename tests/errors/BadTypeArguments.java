// Type arguments are references, in the right number and within their bounds.
import java.util.List;
import java.util.Map;

public class BadTypeArguments {
    static class Measure<T extends Number> {}

    public static void main(String[] args) {
        List<int> numbers; // error:
        Map<String> half; // error:
        Measure<String> text; // error:
    }
}
