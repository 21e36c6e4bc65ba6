// Demi has no regular expressions. The error is at the use, not at the import.
// expected: Demi's output, not HotSpot's
import java.util.regex.Pattern;

public class LeftOutRegularExpressions {
    public static void main(String[] args) {
        System.out.println(Pattern.compile("a+").matcher("aa").find()); // error: left out
    }
}
