// A class must choose between two unrelated defaults.
public class ConflictingDefaults {
    interface Swimmer {
        default void move() {}
    }

    interface Flyer {
        default void move() {}
    }

    static class Duck implements Swimmer, Flyer {} // error:

    public static void main(String[] args) {}
}
