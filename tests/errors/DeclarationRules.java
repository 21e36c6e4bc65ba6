// Modifiers, overriding, enums and records: what may be declared.
import java.io.IOException;
import java.util.*;

public class DeclarationRules {
    abstract final class Contradiction {} // error:
    interface Holder { private class Hidden {} } // error:
    final enum FinalEnum {} // error:
    static class Generic<T> extends Exception {} // error:
    static class Twice<T, T> {} // error:
    @FunctionalInterface interface NoMethod {} // error:

    abstract static class Members {
        public private int both; // error:
        final volatile int changing = 1; // error:
        abstract int field; // error:
        private abstract void hidden(); // error:
        abstract static void shared(); // error:
        default void misplaced() {} // error:
        static Members() {} // error:
        void throwsText() throws String {} // error:
        abstract void twice(int same, int same); // error:
    }

    interface Contract {
        protected void guarded(); // error:
        final void closed(); // error:
        void withBody() {} // error:
        static void withoutBody(); // error:
        default String toString() { return ""; } // error:
        int clone();
    }

    static class Base<T> {
        static void shared() {}
        void own() {}
        private void secret() {}
        void take(T value) {}
        void list(List<String> values) {}
        List<T> all() { return null; }
        <U> U pick(U value) throws IOException { return value; }
        void close() throws IOException {}
        int size() { return 0; }
    }

    static class Derived extends Base<String> {
        void shared() {} // error:
        static void own() {} // error:
        int secret() { return 0; }
        void take(Object value) {} // error:
        void list(List values) {}
        ArrayList<String> all() { return null; }
        <V> V pick(V value) { return value; }
        void close() throws java.io.FileNotFoundException, RuntimeException {}
        @Override // error:
        int size(int overloaded) { return 0; }
    }

    interface Sized { int size(); }
    interface LongSized { long size(); }
    interface Empty extends Sized { default int size() { return 0; } }
    interface Reopened extends Empty { int size(); }
    interface Other { int size(); }
    static class NotPublic extends Base<String> implements Sized {} // error:
    static class ByDefault implements Sized, Empty {}
    static class Abstracted implements Empty, Reopened {} // error:
    abstract static class Mixed implements Empty, Other {} // error:
    interface Unrelated extends Sized, LongSized {} // error:
    static class RawOrder implements Comparable { public int compareTo(Object other) { return 0; } }
    static class WrongOrder implements Comparable<String> { public int compareTo(Integer other) { return 0; } } // error:

    enum Operation {
        PLUS { int apply() { return 1; } },
        MINUS { }, // error:
        TIMES; // error:
        abstract int apply();
    }
    enum Open { ONE; public Open() {} } // error:
    enum Shadowing { ONE; static Shadowing[] values() { return null; } } // error:
    enum Repeated { ONE, ONE } // error:
    enum Calling { ONE; Calling() { super(); } } // error:

    record Accessor(int x) { int x() { return x; } } // error:
    record Renamed(int x) { Renamed(int y) { x = y; } } // error:
    record Undelegated(int x) { Undelegated() {} } // error:
    public record Closed(int x) { Closed {} } // error:
    record Returning(int x) { Returning { return; } } // error:
    record Sound(int x) implements Sized { @Override public int x() { return 1; } public int size() { return x; } }
    record Unfinished(int x) implements Sized {} // error:
}
