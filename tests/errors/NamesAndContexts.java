// Where a name, `this` or `super` may be used.
public class NamesAndContexts {
    interface Left { int SIDE = 1; static void helper() {} default void go() {} }
    interface Right { int SIDE = 2; }
    static class Both implements Left, Right {
        int side = SIDE; // error:
        int left = Left.SIDE;
        void call() { helper(); } // error:
        void callOn(Left left) { left.helper(); } // error:
        public void go() { Left.super.go(); }
        void skip() { Runnable.super.run(); } // error:
    }

    static class Base {
        private int secret;
        int shared;
        Base(int value) {}
        Base(Runnable action) {}
        private void hidden() {}
    }

    class Derived extends Base {
        int own;
        int initialized = 1;
        Derived() { super(own); } // error:
        Derived(byte b) { super(field); }
        Derived(char c) { super(this.hashCode()); } // error:
        Derived(short s) { super(() -> peek()); } // error:
        Derived(int i) { int twice = i * 2; own = twice; this.own = i; super(twice); own = twice; }
        Derived(long l) { initialized = 2; super(1); } // error:
        Derived(float f) { shared = 2; super(1); } // error:
        Derived(double d) { if (d > 0) return; super(1); } // error:
        Derived(String s) { super(new Runnable() { public void run() { field++; } }); }
        Derived(Object o) { super(new Runnable() { public void run() { own++; } }); } // error:
        int peek() { return secret; } // error:
        int peekThroughBase() { return super.secret + ((Base) this).secret; }
        int peekThroughThis() { return this.secret; } // error:
        void call() { hidden(); } // error:
    }

    enum Counted {
        ONE;
        static final int LIMIT = 3;
        static int count;
        Counted() { int limit = LIMIT; }
        Counted(int n) { count++; } // error:
    }

    int field;
    int early = late; // error:
    int qualified = this.late;
    int written = late = 1;
    int itself = itself + 1; // error:
    Runnable inLambda = () -> System.out.println(late); // error:
    Runnable inClass = new Runnable() { public void run() { late++; } };
    int ofStatic = LATE;
    int late;
    static int LATE;

    static class Nested {
        int read() { return field; } // error:
        Object outer() { return NamesAndContexts.this; } // error:
        Object inner() { return new Derived(); } // error:
        Object given(NamesAndContexts outer) { return outer.new Derived(); }
        Object other() { return Both.this; } // error:
        void toString(int shadows) { contexts(); toString(); }
    }

    static void contexts() {
        int local = 1;
        final int constant = 2;
        record Point() { int read() { return local; } } // error:
        class Local { int read() { return local; } static int fromStatic() { return local; } } // error:
        Object self = super.toString(); // error:
        int length = new int[0].length(); // error:
        int type = String; // error:
        int value = Math.PI.scale; // error:
        Object constructed = new Counted(); // error:
        for (int local = 0; ; ) {} // error:
    }
}
