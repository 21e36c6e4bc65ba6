// expected: Demi's output, not HotSpot's
// stress: --verify-heap
// collections: 20 Young, Full
// Young collections keep every loader's statics, and unload nothing.
import demi.Heap;
import demi.Metaspace;
import support.Isolating;

public class YoungCollections {
    static final String PLUGIN = "YoungCollections$Plugin";

    public static class Plugin {
        static StringBuilder latest = new StringBuilder();

        @Override
        public String toString() {
            latest = new StringBuilder(latest).append('x');
            return latest.toString();
        }
    }

    public static void main(String[] args) throws Exception {
        Object kept = new Isolating(PLUGIN).make(PLUGIN);
        int loaders = Metaspace.loaderCount();
        for (int i = 0; i < 20; i++) {
            new Isolating(PLUGIN).make(PLUGIN).toString();
            kept.toString();
            Heap.youngGc();
        }
        System.out.println(kept.toString().length()); // expect: 21
        System.out.println(Metaspace.loaderCount() - loaders); // expect: 20
        Heap.fullGc();
        System.out.println(Metaspace.loaderCount() - loaders); // expect: 0
    }
}
