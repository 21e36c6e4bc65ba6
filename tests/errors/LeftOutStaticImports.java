// expected: Demi's output, not HotSpot's
import static java.time.Duration.ofDays;
import static java.util.stream.Collectors.*;

public class LeftOutStaticImports {
    Object week = ofDays(7); // error: `java.time.Duration` is left out
    Object collector = toList(); // error: left out
}
