package java.util.concurrent;

import java.util.Random;

/** The unseeded generator of the program's one thread. */
public final class ThreadLocalRandom extends Random {
    private static final ThreadLocalRandom CURRENT = new ThreadLocalRandom();

    private ThreadLocalRandom() {}

    public static ThreadLocalRandom current() {
        return CURRENT;
    }
}
