// Mistakes that are seldom made, each refused on the line that javac names.
import java.util.*;
import java.util.function.*;

public class RarerMistakes<T> {
    interface Base { default void go() {} }
    interface Refined extends Base { default void go() {} }
    static class Skipping implements Base, Refined { public void go() { Base.super.go(); } } // error:
    static class Ordered implements Comparable<Ordered> { public int compareTo(Ordered other) { return 0; } }
    static class Reordered extends Ordered implements Comparable<String> {} // error:
    static class Repeating implements Base, Base {} // error:
    static class Bounded<A extends String & Number> {} // error:
    static class Doubled<A extends Base & Base> {} // error:
    enum Mortal { ONE; protected void finalize() {} } // error:
    static class Picky { <U extends Number> void take(U value) {} }
    static class Loose extends Picky { @Override <U> void take(U value) {} } // error:
    interface Parent { default void show() { super.toString(); } } // error:
    static void both(int[] values) {}
    static void both(int... values) {} // error:

    void run(Object value, List<String> words, int number) {
        class Twin {}
        class Twin {} // error:
        if (value instanceof String number) {} // error:
        if (!(value instanceof String late)) { late.length(); } // error:
        words.nothing(word -> missing); // error:
        words.add(1, 2, missing); // error:
        new Ordered(1) { int broken = "text"; }; // error:
        Object type = T.class; // error:
        Object member = T.valueOf(1); // error:
        Object wild = new ArrayList<?>(); // error:
        Object anonymous = new Runnable(1) { public void run() {} }; // error:
        Object qualified = this.new Ordered(); // error:
        List<String> both = new <String>ArrayList<>(); // error:
        int[] row = new int[2];
        row.clone(1); // error:
        number = switch (number) { default -> throw new Error(); }; // error:
        number = switch (number) { case 0: yield 1; default: return; }; // error:
        for (;;) number = switch (number) { case 0: yield 1; default: continue; }; // error:
    }

    void more(List<String> words, long wide, Runnable action) {
        block: { for (;;) continue block; } // error:
        outer: inner: for (;;) continue outer; // error:
        Object late = (Runnable & Number) action; // error:
        Object again = (Runnable & Runnable) action; // error:
        twice: twice: for (;;) break; // error:
        synchronized (wide) {} // error:
        assert wide; // error:
        assert true : action.run(); // error:
        try {} catch (T thrown) {} // error:
        try {} catch (RuntimeException | IllegalStateException related) {} // error:
        try (AutoCloseable resource = null) { resource = null; } catch (Exception e) {} // error:
        Object choice = wide > 0 ? action.run() : null; // error:
        Object cast = (String) action.run(); // error:
        Object noTarget = (Object) () -> {}; // error:
        Object twoTargets = (Runnable & Supplier<String>) () -> {}; // error:
        (() -> {}).run(); // error:
        this = null; // error:
        words.size() = 1; // error:
        String.length(); // error:
        Map.Entry.getKey(); // error:
        java.util.Lisst.of(); // error:
        words.<int>toArray(null); // error:
        null.toString(); // error:
    }
}
