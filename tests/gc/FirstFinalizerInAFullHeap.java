// flags: -Xms8m -Xmx8m
// stress: none
// Starting a finalizer takes no heap, so none is skipped when there is none left.
public class FirstFinalizerInAFullHeap {
    static volatile int finalized;
    static Object[] filler;

    @Override
    protected void finalize() {
        finalized++;
    }

    public static void main(String[] args) {
        Object[] objects = new Object[100];
        for (int i = 0; i < objects.length; i++) objects[i] = new FirstFinalizerInAFullHeap();
        System.gc();
        for (int length = 1 << 12; length > 0; length /= 2) {
            try {
                while (true) {
                    Object[] link = new Object[length];
                    link[0] = filler;
                    filler = link;
                }
            } catch (OutOfMemoryError full) {
                // Smaller arrays fill what is left.
            }
        }
        for (int i = 0; i < objects.length; i++) objects[i] = null;
        System.gc();
        filler = null;
        System.gc();
        System.runFinalization();
        System.out.println(finalized); // expect: 100
    }
}
