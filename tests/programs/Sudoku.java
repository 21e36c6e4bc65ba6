// A compact source file that solves the sudokus on standard input with bit masks.
final int ALL = 0b11_1111_1110;

enum Outcome { SOLVED, CONTRADICTORY, MALFORMED }

class Board {
    final byte[] cells = new byte[81];
    final short[] rows = new short[9], columns = new short[9], boxes = new short[9];
    int guesses;

    int box(int cell) {
        return cell / 27 * 3 + cell % 9 / 3;
    }

    int candidates(int cell) {
        return ALL & ~(rows[cell / 9] | columns[cell % 9] | boxes[box(cell)]);
    }

    void toggle(int cell, int digit) {
        cells[cell] ^= digit;
        rows[cell / 9] ^= 1 << digit;
        columns[cell % 9] ^= 1 << digit;
        boxes[box(cell)] ^= 1 << digit;
    }

    OptionalCell tightest() {
        var best = new OptionalCell(-1, 10);
        for (var cell = 0; cell < cells.length; cell++) {
            if (cells[cell] != 0) continue;
            var count = Integer.bitCount(candidates(cell));
            if (count < best.choices()) best = new OptionalCell(cell, count);
        }
        return best;
    }

    boolean solve() {
        var next = tightest();
        if (next.isAbsent()) return true;
        if (next.choices() > 1) guesses++;
        for (var left = candidates(next.index()); left != 0; left &= left - 1) {
            var digit = Integer.numberOfTrailingZeros(left);
            toggle(next.index(), digit);
            if (solve()) return true;
            toggle(next.index(), digit);
        }
        return false;
    }
}

record OptionalCell(int index, int choices) {
    boolean isAbsent() {
        return index < 0;
    }
}

void show(Board board) {
    for (var row = 0; row < 9; row++) {
        if (row % 3 == 0 && row > 0) IO.println("──────┼───────┼──────");
        var parts = new ArrayList<String>();
        for (var column = 0; column < 9; column++) {
            if (column % 3 == 0 && column > 0) parts.add("│");
            parts.add(String.valueOf(board.cells[row * 9 + column]));
        }
        IO.println(String.join(" ", parts));
    }
}

Outcome attempt(String puzzle) {
    if (puzzle.length() != 81) return Outcome.MALFORMED;
    var board = new Board();
    for (var cell = 0; cell < 81; cell++) {
        var digit = Character.digit(puzzle.charAt(cell), 10);
        if (digit <= 0) continue;
        if ((board.candidates(cell) >> digit & 1) == 0) return Outcome.CONTRADICTORY;
        board.toggle(cell, digit);
    }
    if (!board.solve()) return Outcome.CONTRADICTORY;
    show(board);
    IO.println("%d guess%s".formatted(board.guesses, board.guesses == 1 ? "" : "es"));
    return Outcome.SOLVED;
}

void main() {
    var tally = new TreeMap<Outcome, Integer>();
    for (String line; (line = IO.readln()) != null; ) tally.merge(attempt(line.strip()), 1, Integer::sum);
    IO.println(tally);
}
