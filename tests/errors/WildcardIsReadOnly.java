// Nothing can be added through an upper-bounded wildcard.
import java.util.ArrayList;
import java.util.List;

public class WildcardIsReadOnly {
    public static void main(String[] args) {
        List<? extends Number> numbers = new ArrayList<Double>();
        numbers.add(1); // error:
    }
}
