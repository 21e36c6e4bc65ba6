// flags: -Xms600m -Xmx600m -Xmn300m
// collections: Young, Full (System.gc())
// stress: none
// Neither collector recurses.
public class LongChain {
    record Link(Link next) {}

    static Object sink;

    public static void main(String[] args) {
        Link chain = null;
        for (int i = 0; i < 10_000_000; i++) chain = new Link(chain);
        for (int i = 0; i < 150; i++) sink = new byte[1 << 20];
        System.gc();
        int length = 0;
        for (; chain != null; chain = chain.next()) length++;
        System.out.println(length); // expect: 10000000
    }
}
