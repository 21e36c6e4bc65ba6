import java.util.*;

public class ReplaceOnSimplePatterns {
    public static void main(String[] args) {
        for (String pattern : new String[] {"a", "", "\\s+", "[^a-z]", "n*", "\\W", "an|\\d", "😀+", "[😀-😎]", "\\S+."}) {
            String text = "banana  42😀😀b";
            if (pattern.isEmpty() || pattern.endsWith("*")) text = "banana";
            System.out.println(text.replaceAll(pattern, "<$0\\$>") + " " + text.replaceFirst(pattern, "_") + " "
                    + Arrays.toString(text.split(pattern)));
        }
        for (String replacement : new String[] {"$", "\\", "$1", "$x"}) {
            try {
                "a".replaceAll("a", replacement);
            } catch (RuntimeException e) {
                System.out.println(e);
            }
        }
    }
}
