// Conway's game of life on an endless board: the world is just the set of cells that are alive.
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

public class Life {
    static final int WINDOW = 6;

    record Cell(int row, int column) {
        List<Cell> neighbours() {
            List<Cell> neighbours = new ArrayList<>();
            for (int down = -1; down <= 1; down++) {
                for (int across = -1; across <= 1; across++) {
                    if (down != 0 || across != 0) neighbours.add(new Cell(row + down, column + across));
                }
            }
            return neighbours;
        }
    }

    record World(Set<Cell> alive) {
        static World of(String... picture) {
            Set<Cell> alive = new HashSet<>();
            for (int row = 0; row < picture.length; row++) {
                for (int column = 0; column < picture[row].length(); column++) {
                    if (picture[row].charAt(column) == '#') alive.add(new Cell(row, column));
                }
            }
            return new World(alive);
        }

        World next() {
            Map<Cell, Integer> crowding = new HashMap<>();
            for (Cell cell : alive) {
                for (Cell neighbour : cell.neighbours()) crowding.merge(neighbour, 1, Integer::sum);
            }
            Set<Cell> next = new HashSet<>();
            crowding.forEach((cell, count) -> {
                if (count == 3 || count == 2 && alive.contains(cell)) next.add(cell);
            });
            return new World(next);
        }

        String draw(int row) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < WINDOW; column++) line.append(alive.contains(new Cell(row, column)) ? '#' : '.');
            return line.toString();
        }
    }

    public static void main(String[] args) {
        List<World> film = new ArrayList<>();
        for (World glider = World.of(".#.", "..#", "###"); film.size() < 9; glider = glider.next()) film.add(glider);

        for (int row = 0; row < WINDOW; row++) {
            List<String> frames = new ArrayList<>();
            for (World world : film) frames.add(world.draw(row));
            System.out.println(String.join("  ", frames));
        }
    }
}
