// expected: Demi's output, not HotSpot's
// stress: none
// A finalizer never interrupts a synchronized region or another finalizer.
public class FinalizersWaitTheirTurn {
    static class Inner {
        @Override
        protected void finalize() {
            System.out.println("inner");
        }
    }

    static class Outer {
        @Override
        protected void finalize() {
            new Inner();
            System.gc();
            System.out.println("outer");
        }
    }

    public static void main(String[] args) {
        synchronized (args) {
            new Outer();
            System.gc();
            System.out.println("locked"); // expect: locked
        }
        System.runFinalization(); // expect: outer
        System.runFinalization(); // expect: inner
    }
}
