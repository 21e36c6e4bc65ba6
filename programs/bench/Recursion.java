// Recursive calls: Fibonacci numbers, the towers of Hanoi, Takeuchi's function and eight queens.
public class Recursion {
    static final int ROUNDS = 390;

    static int fibonacci(int n) {
        return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
    }

    static int takeuchi(int x, int y, int z) {
        if (y >= x) return z;
        return takeuchi(takeuchi(x - 1, y, z), takeuchi(y - 1, z, x), takeuchi(z - 1, x, y));
    }

    static class Towers {
        private final int[] heights = new int[3];
        private int moves;

        int solve(int discs) {
            heights[0] = discs;
            move(discs, 0, 2, 1);
            return moves;
        }

        private void move(int discs, int from, int to, int spare) {
            if (discs == 0) return;
            move(discs - 1, from, spare, to);
            heights[from]--;
            heights[to]++;
            moves++;
            move(discs - 1, spare, to, from);
        }
    }

    static class Queens {
        private final int size;
        private final boolean[] columns, rising, falling;

        Queens(int size) {
            this.size = size;
            columns = new boolean[size];
            rising = new boolean[2 * size];
            falling = new boolean[2 * size];
        }

        int solutionsFrom(int row) {
            if (row == size) return 1;
            int solutions = 0;
            for (int column = 0; column < size; column++) {
                if (isAttacked(row, column)) continue;
                mark(row, column, true);
                solutions += solutionsFrom(row + 1);
                mark(row, column, false);
            }
            return solutions;
        }

        private boolean isAttacked(int row, int column) {
            return columns[column] || rising[row + column] || falling[row - column + size];
        }

        private void mark(int row, int column, boolean taken) {
            columns[column] = rising[row + column] = falling[row - column + size] = taken;
        }
    }

    public static void main(String[] args) {
        long rabbits = 0, tak = 0, moves = 0, solutions = 0;
        for (int round = 0; round < ROUNDS; round++) {
            rabbits += fibonacci(23 + round % 2);
            tak += takeuchi(18, 12, 6);
            moves += new Towers().solve(15);
            solutions += new Queens(8 + round % 2).solutionsFrom(0);
        }
        System.out.println(rabbits + " " + tak + " " + moves + " " + solutions);
    }
}
