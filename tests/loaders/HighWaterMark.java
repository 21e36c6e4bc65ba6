// expected: Demi's output, not HotSpot's
// flags: -Xms256m -XX:MetaspaceSize=2m
// stress: none
// collections: 2..6 Full (Metadata GC Threshold), 4 Full (System.gc())
// The mark rises while loaders stay, and falls in steps once they have gone.
import demi.Metaspace;
import java.util.ArrayList;
import java.util.List;
import support.Isolating;

public class HighWaterMark {
    public static class Plugin {}

    public static void main(String[] args) {
        byte[] bytes = Isolating.bytesOf("HighWaterMark$Plugin");
        System.out.println(Metaspace.highWaterMark() >> 20); // expect: 2

        List<Class<?>> kept = new ArrayList<>();
        while (Metaspace.committed() < 12 << 20) kept.add(new Isolating().define(null, bytes));
        long peak = Metaspace.highWaterMark();
        System.out.println(peak >= Metaspace.committed()); // expect: true
        System.out.println(Metaspace.committed() / kept.size() <= 2048); // expect: true

        kept.clear();
        System.gc();
        System.out.println(Metaspace.committed() < 1 << 20); // expect: true
        System.out.println(Metaspace.highWaterMark() == peak); // expect: true
        for (int i = 0; i < 3; i++) System.gc();
        System.out.println(Metaspace.highWaterMark() < 4 << 20); // expect: true
    }
}
