import java.util.*;

public class AdviceForBeginners {
    static class Dog {
        void Dog(String name) {}
    }

    static void method(int number, String text, List<String> words, Object anything) {
        if (number = 5) {} // error: to compare, write `==`
        if (1 < number < 10) {} // error: comparisons do not chain
        if (number == 1 || 2) {} // error: each side must be a whole condition
        if (text < "b") {} // error: `compareTo(..)`
        if (text.charAt(0) == "a") {} // error: single quotes
        double square = 1.5 ^ 2; // error: `Math.pow(..)`
        number = text; // error: `Integer.parseInt(..)`
        text = number; // error: `String.valueOf(..)`
        text = anything; // error: cast with `(String)`
        char first = text[0]; // error: `charAt(..)`
        text = words[0]; // error: `get(..)`
        Dog lost = Dog(); // error: did you mean `new Dog(..)`?
        new Dog("Rex"); // error: the one with a return type is a method
        double root = sqrt(2); // error: did you mean `Math.sqrt`?
        boolean done = True; // error: did you mean `true`?
        println(text); // error: did you mean `System.out.println`?
    }
}
