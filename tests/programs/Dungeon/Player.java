import java.util.Set;
import java.util.TreeSet;
import world.Room;

class Player
{
    static int moves;
    final Set<String> bag = new TreeSet<>();
    Room room;

    Player(Room start)
    {
        room = start;
    }
}
