// Demi has no streams.
// expected: Demi's output, not HotSpot's
import java.util.List;

public class LeftOutStreams {
    public static void main(String[] args) {
        List<String> words = List.of("a", "b");
        System.out.println(words.stream().filter(word -> word.isEmpty()).count()); // error: left out
    }
}
