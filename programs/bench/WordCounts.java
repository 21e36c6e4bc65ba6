// Strings as keys: cuts a text into words, hashes them, and counts words and pairs of words.
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

public class WordCounts {
    static final int ROUNDS = 120;
    static final String[] SYLLABLES = {"ka", "lo", "mi", "ren", "tus", "va", "shi", "on", "e", "dra", "pul"};

    record Pair(String first, String second) {}

    static String compose(Random random, int words) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < words; i++) {
            int start = text.length();
            for (int left = random.nextInt(3); left >= 0; left--) text.append(SYLLABLES[random.nextInt(SYLLABLES.length)]);
            if (i % 9 == 0) text.setCharAt(start, Character.toUpperCase(text.charAt(start)));
            text.append(i % 9 == 8 ? ". " : " ");
        }
        return text.toString();
    }

    static List<String> wordsOf(String text) {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int i = 0; i < text.length(); i++) {
            if (Character.isLetter(text.charAt(i))) continue;
            if (i > start) words.add(text.substring(start, i).toLowerCase());
            start = i + 1;
        }
        return words;
    }

    static int fingerprint(String word) {
        int hash = 0x811C9DC5;
        for (int i = 0; i < word.length(); i++) hash = (hash ^ word.charAt(i)) * 16777619;
        return hash;
    }

    public static void main(String[] args) {
        String text = compose(new Random(9), 5000);
        Map<String, Integer> counts = new HashMap<>();
        Set<Pair> pairs = new HashSet<>();
        int checksum = 0;
        for (int round = 0; round < ROUNDS; round++) {
            String previous = "";
            for (String word : wordsOf(text)) {
                counts.put(word, counts.getOrDefault(word, 0) + 1);
                if (word.startsWith("ka") || word.endsWith("on")) pairs.add(new Pair(previous, word));
                checksum += fingerprint(word);
                previous = word;
            }
        }
        List<Map.Entry<String, Integer>> ranking = new ArrayList<>(counts.entrySet());
        ranking.sort(Map.Entry.<String, Integer>comparingByValue().reversed().thenComparing(Map.Entry.comparingByKey()));
        System.out.println(ranking.subList(0, 5));
        System.out.println(counts.size() + " words, " + pairs.size() + " pairs, checksum " + checksum);
    }
}
