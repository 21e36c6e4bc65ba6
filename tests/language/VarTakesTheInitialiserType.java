// `var` takes its initialiser's static type, even a nameless one.
import java.util.ArrayList;

public class VarTakesTheInitialiserType {
    public static void main(String[] args) {
        var whole = 7;
        var letter = 'a';
        var words = new ArrayList<String>();
        var counter = new Object() {
            int count = 1;
        };
        words.add("four");
        for (var word : words) counter.count += word.length();
        System.out.println(whole / 2 + " " + ++letter + " " + counter.count); // expect: 3 b 5
    }
}
