package java.util;

import java.io.Serializable;

/** A set of the constants of one enum, in their order. */
public final class EnumSet<E extends Enum<E>> extends AbstractSet<E> implements Cloneable, Serializable {
    private final EnumMap<E, Boolean> members;

    private EnumSet(EnumMap<E, Boolean> members) {
        this.members = members;
    }

    public static <E extends Enum<E>> EnumSet<E> noneOf(Class<E> type) {
        return new EnumSet<E>(new EnumMap<E, Boolean>(type));
    }

    public static <E extends Enum<E>> EnumSet<E> allOf(Class<E> type) {
        return complementOf(noneOf(type));
    }

    public static <E extends Enum<E>> EnumSet<E> of(E first, E... rest) {
        EnumSet<E> set = noneOf(first.getDeclaringClass());
        set.add(first);
        Collections.addAll(set, rest);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> range(E from, E to) {
        if (from.compareTo(to) > 0) throw new IllegalArgumentException(from + " > " + to);
        EnumSet<E> set = noneOf(from.getDeclaringClass());
        Collections.addAll(set, Arrays.copyOfRange(set.members.constants(), from.ordinal(), to.ordinal() + 1));
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> copyOf(Collection<E> source) {
        if (source instanceof EnumSet) return ((EnumSet<E>) source).clone();
        if (source.isEmpty()) throw new IllegalArgumentException("Collection is empty");
        EnumSet<E> set = noneOf(source.iterator().next().getDeclaringClass());
        set.addAll(source);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> complementOf(EnumSet<E> excluded) {
        E[] constants = excluded.members.constants();
        EnumSet<E> set = new EnumSet<E>(new EnumMap<E, Boolean>(constants));
        for (E constant : constants) {
            if (!excluded.contains(constant)) set.add(constant);
        }
        return set;
    }

    public int size() {
        return members.size();
    }

    public boolean contains(Object element) {
        return members.containsKey(element);
    }

    public boolean add(E element) {
        return members.put(element, Boolean.TRUE) == null;
    }

    public boolean remove(Object element) {
        return members.remove(element) != null;
    }

    public Iterator<E> iterator() {
        return members.iterate(MapViews.KEYS);
    }

    public EnumSet<E> clone() {
        return new EnumSet<E>(members.clone());
    }
}
