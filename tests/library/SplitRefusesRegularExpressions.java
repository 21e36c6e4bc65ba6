// expected: Demi's output, not HotSpot's
// A pattern that split cannot read is refused, never taken for something else.
public class SplitRefusesRegularExpressions {
    public static void main(String[] args) {
        int refused = 0;
        for (String pattern : new String[] {"(a)", "a{2}", "^a", "a$", "\\b", "\\p{L}", "a+?", "[a", "[a&&b]", "\\"}) {
            try {
                "banana".split(pattern);
            } catch (UnsupportedOperationException e) {
                if (e.getMessage().startsWith("Demi leaves out regular expressions")) refused++;
            }
        }
        System.out.println(refused); // expect: 10
    }
}
