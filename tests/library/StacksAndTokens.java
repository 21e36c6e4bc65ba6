// The older utility classes: Stack, Vector, StringTokenizer, and the joiner that replaced a loop.
import java.util.*;

public class StacksAndTokens {
    public static void main(String[] args) {
        Stack<String> stack = new Stack<>();
        for (StringTokenizer tokens = new StringTokenizer("1+(2 *3)", "+*() ", true); tokens.hasMoreTokens(); ) {
            stack.push(tokens.nextToken());
        }
        System.out.println(stack.size() + " " + stack.search("2") + " " + stack.pop()); // expect: 8 5 )
        System.out.println(new StringTokenizer(" a\tb  c ").countTokens()); // expect: 3
        try {
            stack.get(9);
        } catch (ArrayIndexOutOfBoundsException e) {
            System.out.println(e.getMessage()); // expect: Array index out of range: 9
        }
        stack.clear();
        try {
            stack.peek();
        } catch (EmptyStackException e) {
            System.out.println(e); // expect: java.util.EmptyStackException
        }

        Vector<Integer> vector = new Vector<>(List.of(3, 1));
        vector.insertElementAt(2, 1);
        System.out.println(Collections.list(vector.elements())); // expect: [3, 2, 1]

        StringJoiner joiner = new StringJoiner("|", "<", ">").setEmptyValue("none");
        System.out.println(joiner + " " + joiner.add("").add(null) + " " + joiner.length()); // expect: none <|null> 7
    }
}
