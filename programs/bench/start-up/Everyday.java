// A short program that uses collections, lambdas and printf.
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

public class Everyday {
    record Tally(String word, int count) {}

    public static void main(String[] args) {
        Map<String, Integer> counts = new HashMap<>();
        for (String word : "to be or not to be".split(" ")) counts.merge(word, 1, Integer::sum);

        List<Tally> tallies = new ArrayList<>();
        counts.forEach((word, count) -> tallies.add(new Tally(word, count)));
        tallies.sort(Comparator.comparing(Tally::count).reversed().thenComparing(Tally::word));
        for (Tally tally : tallies) System.out.printf("%-4s %d %5.1f%%%n", tally.word(), tally.count(), tally.count() / 0.06);
    }
}
