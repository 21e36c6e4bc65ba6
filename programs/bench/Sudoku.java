// Backtracking with bit masks and static state, and a trie of the rows that it finds.
public class Sudoku {
    static final int ROUNDS = 60;
    static final String PUZZLE = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

    static int[][] board;
    static int[] rows, columns, boxes;
    static long guesses;

    static class Trie {
        final Trie[] children = new Trie[10];

        int insert(int[] digits) {
            int added = 0;
            Trie node = this;
            for (int digit : digits) {
                if (node.children[digit] == null) {
                    node.children[digit] = new Trie();
                    added++;
                }
                node = node.children[digit];
            }
            return added;
        }
    }

    static Trie seen;
    static int nodes;

    static void toggle(int row, int column, int digit) {
        rows[row] ^= 1 << digit;
        columns[column] ^= 1 << digit;
        boxes[row / 3 * 3 + column / 3] ^= 1 << digit;
    }

    static boolean solve(int cell) {
        if (cell == 81) return true;
        int row = cell / 9, column = cell % 9;
        if (column == 0 && row > 0) nodes += seen.insert(board[row - 1]);
        if (board[row][column] != 0) return solve(cell + 1);
        for (int digit = 1; digit <= 9; digit++) {
            if (((rows[row] | columns[column] | boxes[row / 3 * 3 + column / 3]) & 1 << digit) != 0) continue;
            guesses++;
            board[row][column] = digit;
            toggle(row, column, digit);
            if (solve(cell + 1)) return true;
            toggle(row, column, digit);
            board[row][column] = 0;
        }
        return false;
    }

    public static void main(String[] args) {
        for (int round = 0; round < ROUNDS; round++) {
            board = new int[9][9];
            rows = new int[9];
            columns = new int[9];
            boxes = new int[9];
            seen = new Trie();
            for (int cell = 0; cell < 81; cell++) {
                if (PUZZLE.charAt(cell) == '.') continue;
                board[cell / 9][cell % 9] = PUZZLE.charAt(cell) - '0';
                toggle(cell / 9, cell % 9, board[cell / 9][cell % 9]);
            }
            solve(0);
        }
        System.out.println(guesses + " guesses, " + nodes + " nodes, " + java.util.Arrays.toString(board[0]));
    }
}
