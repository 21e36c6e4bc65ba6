package world;

public enum Direction
{
    NORTH, SOUTH, UP, DOWN;

    Direction opposite()
    {
        return values()[ordinal() ^ 1];
    }
}
