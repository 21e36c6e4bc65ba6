package world;

import java.util.*;

public class Room
{
    public final List<String> items = new ArrayList<>();
    private final Map<Direction, Room> exits = new TreeMap<>();
    private final String name;

    public Room(String name, String... items)
    {
        this.name = name;
        Collections.addAll(this.items, items);
    }

    public Room connect(Direction direction, Room other)
    {
        exits.put(direction, other);
        other.exits.put(direction.opposite(), this);
        return other;
    }

    public Room exit(Direction direction) { return exits.get(direction); }
    public boolean admits(Collection<String> carried) { return true; }
    protected String mood() { return "cold"; }
    public String toString() { return "A " + mood() + " " + name + " with " + items + ". Exits: " + exits.keySet(); }
}
