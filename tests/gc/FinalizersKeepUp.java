// flags: -Xmx8m
// expected: Demi's output, not HotSpot's
// stress: none
// Ten heaps' worth of finalizable objects pass through, with no call that waits for the finalizers.
public class FinalizersKeepUp {
    static final int COUNT = 80_000;
    static int finalized;

    final byte[] payload = new byte[1024];

    @Override
    protected void finalize() {
        finalized++;
    }

    public static void main(String[] args) {
        for (int i = 0; i < COUNT; i++) new FinalizersKeepUp();
        System.out.println(finalized > COUNT / 2); // expect: true
        System.gc();
        System.out.println(finalized); // expect: 80000
    }
}
