// Reads standard input and charts its commonest words: `demi WordFrequency.java < book.txt`.
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;

public class WordFrequency {
    static final int ROWS = 8;
    static final int LONGEST_BAR = 30;

    record Tally(String word, int count) {}

    static String lettersOf(String token) {
        StringBuilder letters = new StringBuilder();
        for (char c : token.toCharArray()) {
            if (Character.isLetter(c)) letters.append(Character.toLowerCase(c));
        }
        return letters.toString();
    }

    public static void main(String[] args) {
        Map<String, Integer> counts = new HashMap<>();
        Scanner input = new Scanner(System.in);
        while (input.hasNext()) counts.merge(lettersOf(input.next()), 1, Integer::sum);
        counts.remove("");

        List<Tally> ranking = new ArrayList<>();
        counts.forEach((word, count) -> ranking.add(new Tally(word, count)));
        ranking.sort(Comparator.comparingInt(Tally::count).reversed().thenComparing(Tally::word));

        System.out.println(ranking.size() + " different words");
        for (Tally tally : ranking.subList(0, Math.min(ROWS, ranking.size()))) {
            String bar = "#".repeat(tally.count() * LONGEST_BAR / ranking.get(0).count());
            System.out.printf("%-12s %5d %s%n", tally.word(), tally.count(), bar);
        }
    }
}
