// What does not fit a generic method is reported at the call, since inference blames no one part.
import java.util.*;
import java.util.function.*;

public class ErrorsInGenericCalls {
    static <T> T twice(T value, int count) { return value; }
    static void take(List<String> words) {}

    static void run(List<String> words, Optional<String> maybe) {
        Collections.sort(words, // error:
            (a, b) -> {
                return "no";
            });
        Collections.sort(words, // error:
            a ->
                1);
        twice("one",
            "two"); // error:
        twice( // error:
            "one",
            twice(
                "two", 2));
        take( // error:
            List.of(
                1));
        words.sort(
            Comparator.comparingInt( // error:
                word ->
                    word));
        Optional<Integer> length = maybe
            .map( // error:
                word -> word);
        maybe.map( // error:
            word -> {
                word.length();
            });
        maybe.map(
            Integer::signum); // error:
        maybe.map(
            word -> word.lenght()); // error:
        List<String> copy = new ArrayList<>( // error:
            List.of(
                1));
        words.forEach(
            Integer::signum); // error:
        words.forEach(
            (a, b) -> // error:
                {});
        words.forEach(word -> { // error:
            return word;
        });
        words.removeIf(word -> { // error:
            if (word.isEmpty())
                return;
            return true;
        });
        Supplier<String> none = () -> { // error:
            words.clear();
        };
        Runnable value = () ->
            1; // error:
    }
}
