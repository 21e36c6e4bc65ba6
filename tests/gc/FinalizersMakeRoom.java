// flags: -Xms16m -Xmx16m
// expected: Demi's output, not HotSpot's
// Objects that wait for their finalizers never cause an OutOfMemoryError, and each is finalized once.
public class FinalizersMakeRoom {
    static int finalized;

    final byte[] payload = new byte[3 << 20];

    @Override
    protected void finalize() {
        finalized++;
    }

    public static void main(String[] args) {
        for (int i = 0; i < 100; i++) new FinalizersMakeRoom();
        System.gc();
        System.gc();
        System.out.println(finalized); // expect: 100
    }
}
