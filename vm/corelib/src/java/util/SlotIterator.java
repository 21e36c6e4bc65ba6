package java.util;

/** Iterates over a map whose nodes lie in an array, with gaps. */
final class SlotIterator<T> extends NodeIterator<T> {
    /** Fills a slot whose node was removed, in a table that must tell it from an unused one. */
    static final AbstractMap.SimpleEntry<Object, Object> REMOVED = new AbstractMap.SimpleEntry<>(new Object(), null);

    private final AbstractMap.SimpleEntry<?, ?>[] slots;
    private int slot;

    SlotIterator(NodeMap<?, ?> map, int part, AbstractMap.SimpleEntry<?, ?>[] slots) {
        super(map, part);
        this.slots = slots;
        next = after(null);
    }

    static boolean isNode(AbstractMap.SimpleEntry<?, ?> content) {
        return content != null && content != REMOVED;
    }

    AbstractMap.SimpleEntry<?, ?> after(AbstractMap.SimpleEntry<?, ?> previous) {
        while (slot < slots.length) {
            AbstractMap.SimpleEntry<?, ?> content = slots[slot++];
            if (isNode(content)) return content;
        }
        return null;
    }
}
