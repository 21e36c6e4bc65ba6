// Each mistake gets one error, in plain words, and nothing follows from it.
// expected: Demi's output, not HotSpot's
import java.util.*;

public class AdviceOnMistakes {
    enum Suit { HEARTS, SPADES }
    static class Worker extends Thread {} // error: making or extending a `Thread` is left out

    static <T extends Comparable<T>> T max(T one, T other) { return one; }

    public static void main(String[] args) {
        List<String> words = new ArrayList<>();
        int counter = 0;
        countr++; // error: did you mean `counter`?
        wrods.add("one"); // error: did you mean `words`?
        Sytem.out.println(counter); // error: did you mean `System`?
        words.isEmtpy(); // error: did you mean `isEmpty`?
        counter = words.length; // error: did you mean `size()`?
        counter = args.length(); // error: takes no parentheses
        counter = "text".length; // error: did you mean `length()`?
        counter = 2.5; // error: cast with `(int)`
        max(1, "two"); // error: where `T extends Comparable<T>`
        counter = switch (Suit.HEARTS) { case HEARTS -> 1; }; // error: add `case SPADES`
        switch (Suit.HEARTS) { case SPADE: } // error: did you mean `SPADES`?
        words.stream().map(word -> word.length()).count(); // error: `Collection.stream` is left out
        "text".matches("t.*"); // error: `String.matches` is left out

        Missing missing = new Missing(); // error: `Missing`
        var unknown = missing.anything(1).field[2] + 1;
        for (var each : unknown) words.add(each);
        max(unknown, missing).toString();
    }
}
