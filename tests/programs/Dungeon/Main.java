// A text adventure whose classes lie in files beside this one and in a package below it.
import java.util.Scanner;
import world.Direction;
import world.Room;

public class Main
{
    public static void main(String[] args)
    {
        Room hall = new Room("hall", "lamp"), cellar = new Room("cellar", "key", "bone");
        Room vault = new Room("vault", "crown")
        {
            @Override
            public boolean admits(java.util.Collection<String> carried)
            {
                return carried.contains("key");
            }

            @Override
            protected String mood()
            {
                return "glittering, " + super.mood();
            }
        };
        hall.connect(Direction.DOWN, cellar).connect(Direction.NORTH, vault);

        Player player = new Player(hall);
        try (Scanner input = new Scanner(System.in))
        {
            while (input.hasNextLine())
            {
                String line = input.nextLine().trim();
                if (line.isEmpty())
                    continue;
                String[] words = line.toLowerCase().split(" ", 2);
                System.out.println("> " + line);
                System.out.println(Command.named(words[0]).run(player, words.length > 1 ? words[1] : ""));
            }
        }
        System.out.println("You leave with " + player.bag + " after " + Player.moves + " moves.");
    }
}
