// A statement that spans lines gets its error on the line of the faulty part.
import java.util.*;
import java.util.function.*;

public class ErrorsInLongStatements {
    static <T, R> List<R> map(List<T> list, Function<T, R> f) { return null; }
    static int add(int one, int other) { return 0; }
    static void pick(int number) {}
    static void pick(String text) {}

    static int run(List<String> words, int[] numbers, boolean flag) {
        add(1,
            "two"); // error:
        add(1, // error:
            2,
            3);
        pick( // error:
            2.5);
        String text =
            words
                .get(0)
                .length(); // error:
        new StringBuilder()
            .append(1)
            .apend(2) // error:
            .append(3);
        int sum = 1
            + 2
            + flag // error:
            + 3;
        String choice = flag
            ? "one"
            : 2; // error:
        List<String> lengths = map( // error:
            words,
            word -> {
                if (word.isEmpty())
                    return "none";
                return word.length();
            });
        map( // error:
            numbers,
            number -> number);
        words.forEach(
            word ->
                System.out.println(wrod)); // error:
        Supplier<String> supplier = () -> {
            return
                1; // error:
        };
        words.sort((a, b) -> {
            return "no"; // error:
        });
        words.removeIf(
            word -> word.length()); // error:
        int[] row = {
            1,
            "two", // error:
        };
        int value = switch (sum) {
            case 1 -> "one"; // error:
            default -> 2;
        };
        Runnable task = new Runnable()
        { // error:
        };
        for (int word :
                words) {} // error:
        Object cast = (Integer)
            text; // error:
        throw text; // error:
    }

    static class Unfinished // error:
        implements Runnable {
        @Override // error:
        public
        void walk() {}
    }

    static class Base { Base(int value) {} void close() {} int size() { return 0; } }
    static class Implicit // error:
        extends Base {}
    static class Explicit extends Base {
        Explicit()
        { // error:
        }
        void close() // error:
            throws Exception {}
        long
            size() { return 0; } // error:
    }
}
