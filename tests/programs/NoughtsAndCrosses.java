// Written as in 2002: raw collections, explicit boxes, int constants and StringBuffer.
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

interface Marks {
    int EMPTY = 0, CROSS = 1, NOUGHT = -CROSS;
    String GLYPHS = "O.X";
    int[][] LINES = { {0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6} };
}

class Position implements Marks, Cloneable {
    int cells[] = new int[9];
    int turn = CROSS;

    Position play(int cell) throws CloneNotSupportedException {
        Position next = (Position) clone();
        next.cells = (int[]) cells.clone();
        next.cells[cell] = turn;
        next.turn = -turn;
        return next;
    }

    int winner() {
        for (int i = 0; i < LINES.length; i++) {
            int sum = cells[LINES[i][0]] + cells[LINES[i][1]] + cells[LINES[i][2]];
            switch (sum) {
            case 3 * CROSS:
            case 3 * NOUGHT:
                return sum / 3;
            }
        }
        return EMPTY;
    }

    List moves() {
        List moves = new ArrayList();
        if (winner() != EMPTY) return Collections.EMPTY_LIST;
        for (int i = 0; i < 9; i++)
            if (cells[i] == EMPTY) moves.add(new Integer(i));
        return moves;
    }

    public String toString() {
        StringBuffer buffer = new StringBuffer();
        for (int i = 0; i < 9; i++) {
            if (i == 3 || i == 6) buffer.append('/');
            buffer.append(Marks.GLYPHS.charAt(cells[i] + 1));
        }
        return buffer.toString();
    }
}

public class NoughtsAndCrosses implements Marks {
    private static final boolean DEBUG = false;
    private final Map memory = new HashMap(101);

    /** The result with best play, for the side that is about to move. */
    int value(Position position) {
        String key = position.toString();
        if (memory.containsKey(key)) return ((Integer) memory.get(key)).intValue();
        if (DEBUG) System.out.println("searching " + key);

        List moves = position.moves();
        int best = moves.isEmpty() ? position.winner() * position.turn : Integer.MIN_VALUE;
        for (Iterator it = moves.iterator(); it.hasNext() && best < 1;) {
            best = Math.max(best, valueOfMove(position, it.next()));
        }
        memory.put(key, new Integer(best));
        return best;
    }

    private int valueOfMove(Position position, Object move) {
        try {
            return -value(position.play(((Number) move).intValue()));
        } catch (CloneNotSupportedException e) {
            throw new InternalError(e.toString());
        }
    }

    Integer choose(final Position position) {
        return (Integer) Collections.max(position.moves(), new Comparator() {
            public int compare(Object a, Object b) {
                return valueOfMove(position, a) - valueOfMove(position, b);
            }
        });
    }

    public static void main(String[] args) throws Throwable {
        NoughtsAndCrosses engine = new NoughtsAndCrosses();
        int[][] openings = { {4, 0}, {4, 1}, {0, 8} };
        for (int i = 0; i < openings.length; i++) {
            Position position = new Position().play(openings[i][0]).play(openings[i][1]);
            while (position.moves().size() > 0) {
                System.out.print(position + " ");
                position = position.play(engine.choose(position).intValue());
            }
            int winner = position.winner();
            System.out.println(position + (winner == EMPTY ? " draw" : " " + GLYPHS.charAt(winner + 1) + " wins"));
        }
        System.out.println(engine.memory.size() + " positions remembered");
    }
}
