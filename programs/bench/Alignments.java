// Dynamic programming over strings and tables: edit distances, a knapsack, and counting paths.
public class Alignments {
    static final int ROUNDS = 36;
    static final long MODULUS = 1_000_000_007L;

    static String strand(int length, int seed) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < length; i++) {
            seed = seed * 1103515245 + 12345;
            text.append("ACGT".charAt(seed >>> 30));
        }
        return text.toString();
    }

    static int distance(String from, String to) {
        int[][] cost = new int[from.length() + 1][to.length() + 1];
        for (int i = 0; i <= from.length(); i++) {
            for (int j = 0; j <= to.length(); j++) {
                if (i == 0 || j == 0) cost[i][j] = i + j;
                else if (from.charAt(i - 1) == to.charAt(j - 1)) cost[i][j] = cost[i - 1][j - 1];
                else cost[i][j] = 1 + Math.min(cost[i - 1][j - 1], Math.min(cost[i - 1][j], cost[i][j - 1]));
            }
        }
        return cost[from.length()][to.length()];
    }

    static long knapsack(int items, int capacity) {
        long[] best = new long[capacity + 1];
        for (int item = 1; item <= items; item++) {
            int weight = 3 + item * 7 % 31, worth = 5 + item * 13 % 47;
            for (int room = capacity; room >= weight; room--) {
                if (best[room - weight] + worth > best[room]) best[room] = best[room - weight] + worth;
            }
        }
        return best[capacity];
    }

    static long paths(int size) {
        long[] ways = new long[size];
        ways[0] = 1;
        for (int row = 0; row < size; row++) {
            for (int column = 1; column < size; column++) ways[column] = (ways[column] + ways[column - 1]) % MODULUS;
        }
        return ways[size - 1];
    }

    public static void main(String[] args) {
        long total = 0;
        for (int round = 0; round < ROUNDS; round++) {
            total += distance(strand(300, round), strand(320, round + 99)) + knapsack(200, 2500 + round) + paths(700 + round);
        }
        System.out.println(total);
    }
}
