// The patterns that split accepts, with each kind of limit.
import java.util.Arrays;

public class SplitOnSimplePatterns {
    public static void main(String[] args) {
        String[] patterns = {
            "", ",", ", ", "\\s+", "\\s*,\\s*", "[,;]", "[^a-z]+", "\\W+", "\\D", "\\S", "\\.", ".", "\\|", "|",
            " *", ",|;", "\\r?\\n", "\\R", "[-+]", "[\\s,]+", "->",
        };
        String[] texts = {"", ",", " a, b ;c,,", "1.5|x-y+z->w", "one\r\ntwo\n"};
        for (String pattern : patterns) {
            StringBuilder line = new StringBuilder(pattern).append(" ");
            for (String text : texts) {
                for (int limit = -1; limit <= 2; limit++) {
                    String[] pieces = text.split(pattern, limit);
                    line.append(pieces.length).append(limit == 0 ? Arrays.toString(pieces) : "");
                }
                line.append(' ');
            }
            System.out.println(line.toString().replace("\r", "\\r").replace("\n", "\\n").trim());
        }
    }
}
