// A type that doubles with every call is refused before it takes exponential time.
// expected: Demi's output, not HotSpot's
import java.util.Map;

public class TypeThatKeepsDoubling<T> {
    TypeThatKeepsDoubling<Map<T, T>> d() { return null; }

    Object run() {
        return d().d().d().d().d().d().d().d().d().d().d().d().d().d().d().d().d().d().d().d(); // error: parts
    }
}
