package java.lang.ref;

/**
 * Keeps a reference object reachable until it has done its work, since a dead one is never processed.
 * Anchors lie in an array, which a collector can read ahead in, as it cannot in a list.
 */
final class Anchor {
    private static final Anchor[] NONE = {};

    private static Anchor[] all = NONE;
    private static int count;

    private Reference<?> held;
    private int position;

    Anchor(Reference<?> reference) {
        while (count == all.length) grow();
        held = reference;
        position = count++;
        all[position] = this;
    }

    /** Returns false if it had let go before. */
    boolean release() {
        if (held == null) return false;
        held = null;
        Anchor last = all[--count];
        last.position = position;
        all[position] = last;
        all[count] = null;
        if (count == 0) all = NONE;
        return true;
    }

    /** Finalizers may run, and so change the anchors, at an allocation or a native call. */
    private static void grow() {
        Anchor[] larger = new Anchor[2 * count + 4];
        if (larger.length <= count) return;
        for (int i = 0; i < count; i++) larger[i] = all[i];
        all = larger;
    }
}
