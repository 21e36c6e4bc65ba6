// Nested arrays: matrix products, the game of life and a table of edit distances.
import java.util.Random;

public class Grids {
    static final int ROUNDS = 440;

    static class Matrix {
        private final double[][] cells;

        Matrix(int size) {
            cells = new double[size][size];
        }

        static Matrix random(int size, Random random) {
            Matrix matrix = new Matrix(size);
            for (double[] row : matrix.cells) {
                for (int column = 0; column < size; column++) row[column] = random.nextDouble() * 2 / size;
            }
            return matrix;
        }

        Matrix times(Matrix other) {
            int size = cells.length;
            Matrix product = new Matrix(size);
            for (int i = 0; i < size; i++) {
                for (int j = 0; j < size; j++) {
                    double sum = 0;
                    for (int k = 0; k < size; k++) sum += cells[i][k] * other.cells[k][j];
                    product.cells[i][j] = sum;
                }
            }
            return product;
        }
    }

    static class Life {
        private static final int SIZE = 64;
        private boolean[][] alive = new boolean[SIZE][SIZE];

        Life(Random random) {
            for (int i = 0; i < SIZE * SIZE / 2; i++) alive[random.nextInt(SIZE)][random.nextInt(SIZE)] = true;
        }

        int neighbours(int row, int column) {
            int count = 0;
            for (int dy = -1; dy <= 1; dy++) {
                for (int dx = -1; dx <= 1; dx++) {
                    if ((dx != 0 || dy != 0) && alive[(row + dy + SIZE) % SIZE][(column + dx + SIZE) % SIZE]) count++;
                }
            }
            return count;
        }

        /** Advances one generation and returns its population. */
        int step() {
            boolean[][] next = new boolean[SIZE][SIZE];
            int population = 0;
            for (int row = 0; row < SIZE; row++) {
                for (int column = 0; column < SIZE; column++) {
                    int count = neighbours(row, column);
                    next[row][column] = count == 3 || count == 2 && alive[row][column];
                    if (next[row][column]) population++;
                }
            }
            alive = next;
            return population;
        }
    }

    static int editDistance(char[] a, char[] b) {
        int[][] table = new int[a.length + 1][b.length + 1];
        for (int i = 0; i <= a.length; i++) table[i][0] = i;
        for (int j = 0; j <= b.length; j++) table[0][j] = j;
        for (int i = 1; i <= a.length; i++) {
            for (int j = 1; j <= b.length; j++) {
                int replace = table[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
                table[i][j] = Math.min(replace, Math.min(table[i - 1][j], table[i][j - 1]) + 1);
            }
        }
        return table[a.length][b.length];
    }

    static char[] gene(Random random) {
        char[] bases = new char[150];
        for (int i = 0; i < bases.length; i++) bases[i] = "ACGT".charAt(random.nextInt(4));
        return bases;
    }

    public static void main(String[] args) {
        Random random = new Random(3);
        Matrix step = Matrix.random(48, random), power = step;
        Life life = new Life(random);
        long population = 0, edits = 0;
        for (int round = 0; round < ROUNDS; round++) {
            power = power.times(step);
            population += life.step();
            edits += editDistance(gene(random), gene(random));
        }
        System.out.println(power.cells[1][2] + " " + population + " " + edits);
    }
}
