// Valid programs at the edges of scoping, nesting and member lookup.
import static java.lang.Math.*;
import static java.lang.Integer.max;
import static java.lang.Long.max;
import static java.util.Map.entry;
import static java.util.Map.Entry;

import java.util.*;
import java.util.function.*;

public class ScopeCorners {
    interface Named { String NAME = "named"; default String name() { return NAME; } static String make() { return "made"; } }
    interface Loud extends Named { String NAME = "LOUD"; default String name() { return Named.super.name() + NAME; } }
    static class Plain implements Named {}
    static class Diamond extends Plain implements Loud, Named { String both() { return ((Named) this).NAME + Loud.NAME + super.name(); } }
    interface Source { Object get() throws Exception; }
    interface Text { CharSequence get(); }
    interface Words extends Source, Text {}
    static abstract class Reader implements Source, Text { int size() { return get().length(); } }

    static class Outer<T> {
        T value;
        Outer(T value) { this.value = value; }
        class Inner { T get() { return value; } class Deeper { T get() { return Inner.this.get(); } } }
        private int secret = 7;
        protected <U extends T> T widen(U narrow) { return narrow; }
        class Twin extends Outer<Integer> {
            Twin() { super(1); }
            String show() { return value + 1 + "" + Outer.this.value + secret; }
        }
    }
    static class Sub extends Outer<String> {
        Sub() { super("sub"); }
        class Heir extends Inner { int length() { return get().length() + new Deeper().get().length() + widen("ab").length(); } }
    }
    static class Stranger extends Outer<String>.Inner { Stranger(Outer<String> outer) { outer.super(); } }

    enum Level {
        LOW(n -> n + 1) { @Override String tag() { return "low" + super.tag() + Level.helper(); } },
        HIGH(Level::twice, 1, 2);
        static final Map<String, Level> BY_NAME = new TreeMap<>();
        static { for (var level : values()) BY_NAME.put(level.name(), level); }
        final IntUnaryOperator step;
        Level(IntUnaryOperator step, int... rest) { this.step = step; }
        private static int twice(int n) { return 2 * n; }
        private static String helper() { return "!"; }
        String tag() { return name(); }
    }
    record Range<T extends Comparable<T>>(T low, T... rest) implements Comparable<Range<T>> {
        Range { Objects.requireNonNull(low); rest = rest.clone(); }
        public int compareTo(Range<T> other) { return low.compareTo(other.low); }
    }

    static final int FIRST = ScopeCorners.SECOND + 1, SECOND = Limits.TOP / 2;
    static class Limits { static final int TOP = 10; static { System.out.println("never"); } }
    static final int CYCLE = ScopeCorners.LOOP + 1, LOOP = CYCLE + 1;
    static String String = "field";
    static int[] table()[] { return new int[][] {{1}}; }
    Supplier<Integer> early = () -> this.late;
    final int late = 5;

    static <T> String local(T seed) {
        class Box<U> { T held = seed; U other; Box<T> flip() { Box<T> box = new Box<>(); box.other = held; return box; } }
        class Counting extends Box<Integer> { int depth(int n) { return n == 0 ? 0 : 1 + new Counting().depth(n - 1); } }
        Supplier<Counting> maker = Counting::new;
        return maker.get().flip().other + "" + new Counting() { int depth(int n) { return super.depth(n) * 2; } }.depth(2);
    }

    static int patterns(Object value) {
        if (!(value instanceof String text) || text.isEmpty()) { if (value instanceof Integer text) return text; else return -1; }
        while (!(value instanceof StringBuilder builder)) value = new StringBuilder(text);
        for (Object each = value; each instanceof CharSequence chars && chars.length() < 4; chars.length()) builder.append('.');
        return builder.length();
    }

    public static void main(String[] args) throws Exception {
        System.out.println(new Diamond().name() + new Diamond().both() + Named.make());
        Words words = () -> "words";
        System.out.println(words.get().length() + "" + ((Source) words).get() + new Reader() { public String get() { return "abc"; } }.size());
        System.out.println(new Outer<>('c').new Twin().show() + new Sub().new Heir().length() + new Stranger(new Sub()).get().toUpperCase());
        System.out.println(new Outer<>(2.5).new Inner() { Double get() { return super.get() * 2; } }.get());
        System.out.println(Level.LOW.tag() + Level.BY_NAME + Level.HIGH.step.applyAsInt(4) + Level.LOW.getDeclaringClass().getSimpleName());
        System.out.println(new Range<>("a", "b", "c").rest()[1].length() + new Range<>(2).compareTo(new Range<>(1)));
        System.out.println(FIRST + " " + CYCLE + LOOP + String.length() + java.lang.String.valueOf(table()[0][0]) + new ScopeCorners().early.get());
        System.out.println(local("seed") + patterns("ab") + patterns(9) + patterns(""));
        Entry<String, Long> pair = entry("k", max(1, 2L));
        System.out.println(pair + " " + max(1, 2) + abs(-PI) + floorMod(-1, 3));

        final char letter = 'a';
        final long big = 1L << 40;
        final var folded = letter + "" + (char) (letter + 1) + big + 1e7f + 1e-5 + (0.1f + 0.2f) + (byte) 200 + (5 % -3) + (-5.5 % 2) + (1 > 2) + (-1 >>> 28) + (-1L >>> 60) + (1 / 0.0);
        System.out.println(folded + (folded == "ab10995116277761.0E71.0E-50.3-562-1.5false1515Infinity") + ((Object) "a" == "a") + (true ? "x" : "y" == "x"));
        Object mixed = args.length == 0 ? 1 : 2.0, boxed = args.length == 0 ? (Integer) 1 : (Object) 2.0, small = true ? letter : 0, wide = true ? letter : args.length;
        Object switched = switch (args.length) { case 0 -> 1; default -> 2.0; };
        var unified = switch (args.length) { case 0 -> 1; case 1 -> 'c'; default -> 2.0f; };
        System.out.println(mixed + " " + boxed + " " + small + " " + wide + " " + switched + " " + unified + " " + (true ? (Short) (short) 65 : 'b') + (true ? null : 0));
        System.out.println(switch (args.length) { case 0 -> 'a'; default -> 0; });
        System.out.println(new Object() { Object inner = new Object() {}; }.inner.getClass().getName() + ((Supplier<Object>) () -> new Object() {}).get().getClass().getName());
        Character c = 'x'; c++; Byte b = 1; b++; Object text = "t"; text += "u"; long[] longs = {1}; longs[0] <<= 33L; int i = 7; i /= 2.5; i >>>= 1L;
        System.out.println("" + c + b + text + longs[0] + i + +c + -b + ~c);
    }
}
