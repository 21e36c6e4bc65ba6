package java.lang.ref;

/**
 * Keeps a reference object reachable until it has done its work, since a dead one is never processed.
 * Anchors lie in arrays, which a collector can read ahead in, as it cannot in a list. The arrays are
 * small pages, so that letting go gives memory back without needing any.
 */
final class Anchor {
    private static final int PAGE = 256;

    private static Anchor[][] pages = {};
    private static int count;

    static {
        // An action needs this class, and may have to start when the heap has no room for its statics.
        LibraryAccess.initialize(LibraryAccess.class);
    }

    private Reference<?> held;
    private int position;

    Anchor(Reference<?> reference) {
        while (count / PAGE == pages.length || pages[count / PAGE] == null) grow();
        held = reference;
        position = count++;
        pages[position / PAGE][position % PAGE] = this;
    }

    /** Returns false if it had let go before. */
    boolean release() {
        if (held == null) return false;
        held = null;
        int page = --count / PAGE;
        Anchor last = pages[page][count % PAGE];
        last.position = position;
        pages[position / PAGE][position % PAGE] = last;
        pages[page][count % PAGE] = null;
        // One empty page stays, for a count that goes to and fro.
        if (count % PAGE == 0 && page + 1 < pages.length) pages[page + 1] = null;
        return true;
    }

    /** Finalizers may run, and so change the anchors, at an allocation or a native call. */
    private static void grow() {
        int page = count / PAGE;
        if (page < pages.length) {
            Anchor[] fresh = new Anchor[PAGE];
            if (pages[page] == null) pages[page] = fresh;
            return;
        }
        Anchor[][] more = new Anchor[2 * page + 1][];
        if (more.length <= pages.length) return;
        for (int i = 0; i < pages.length; i++) more[i] = pages[i];
        pages = more;
    }
}
