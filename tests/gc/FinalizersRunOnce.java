// Each finalizer runs once, a clone's too, and one that throws disturbs nobody.
public class FinalizersRunOnce {
    static volatile int finalized;

    static class Resource implements Cloneable {
        @Override
        @SuppressWarnings("removal")
        protected void finalize() {
            finalized++;
            throw new IllegalStateException("nobody hears this");
        }

        Object copy() throws CloneNotSupportedException {
            return clone();
        }
    }

    static class Inheriting extends Resource {}

    static class Silenced extends Resource {
        @Override
        protected void finalize() {}
    }

    static void makeGarbage() throws Exception {
        new Resource().copy();
        new Inheriting();
        new Silenced();
        Inheriting.class.getDeclaredConstructor().newInstance();
    }

    public static void main(String[] args) throws Exception {
        makeGarbage();
        for (int round = 0; round < 3; round++) {
            System.gc();
            for (int i = 0; i < 200 && finalized < 4; i++) Thread.sleep(10);
            System.out.println(finalized);
        }
    }
}
