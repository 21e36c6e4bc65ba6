package java.lang.ref;

/** Keeps a reference object reachable until it has done its work, since a dead one is never processed. */
final class Anchor {
    private static Anchor newest;

    private Reference<?> held;
    private Anchor older;
    private Anchor newer;

    Anchor(Reference<?> reference) {
        held = reference;
        older = newest;
        if (older != null) older.newer = this;
        newest = this;
    }

    /** Returns false if it had let go before. */
    boolean release() {
        if (held == null) return false;
        if (older != null) older.newer = newer;
        if (newer != null) newer.older = older;
        else newest = older;
        held = null;
        older = null;
        newer = null;
        return true;
    }
}
