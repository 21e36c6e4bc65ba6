// Places queens on a chessboard so that none attacks another. The argument is the board's size.
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

public class Queens {
    private final int[] columnOf;
    private final Consumer<int[]> onSolution;

    Queens(int size, Consumer<int[]> onSolution) {
        this.columnOf = new int[size];
        this.onSolution = onSolution;
    }

    void placeFrom(int row) {
        if (row == columnOf.length) {
            onSolution.accept(columnOf.clone());
            return;
        }
        for (int column = 0; column < columnOf.length; column++) {
            if (isAttacked(row, column)) continue;
            columnOf[row] = column;
            placeFrom(row + 1);
        }
    }

    private boolean isAttacked(int row, int column) {
        for (int above = 0; above < row; above++) {
            int sideways = Math.abs(columnOf[above] - column);
            if (sideways == 0 || sideways == row - above) return true;
        }
        return false;
    }

    public static void main(String[] args) {
        int size = args.length > 0 ? Integer.parseInt(args[0]) : 8;
        List<int[]> solutions = new ArrayList<>();
        new Queens(size, solutions::add).placeFrom(0);

        System.out.println(solutions.size() + " solutions for " + size + " queens");
        if (solutions.isEmpty()) return;
        for (int column : solutions.get(0)) System.out.println(". ".repeat(column) + "Q" + " .".repeat(size - column - 1));
    }
}
