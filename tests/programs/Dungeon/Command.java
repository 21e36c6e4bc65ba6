import world.*;

enum Command
{
    GO {
        String run(Player player, String object) {
            Room next;
            try {
                next = player.room.exit(Direction.valueOf(object.toUpperCase()));
            } catch (IllegalArgumentException e) {
                return e.getMessage();
            }
            if (next == null || !next.admits(player.bag))
                return next == null ? "A wall." : "Locked.";
            ++Player.moves;
            return (player.room = next).toString();
        }
    },
    TAKE {
        String run(Player player, String object) {
            return player.room.items.remove(object) && player.bag.add(object) ? "Taken." : "No " + object + " here.";
        }
    },
    LOOK;

    String run(Player player, String object)
    {
        return String.valueOf(player.room);
    }

    static Command named(String word)
    {
        for (Command command : values())
            if (command.name().equalsIgnoreCase(word))
                return command;
        return LOOK;
    }
}
