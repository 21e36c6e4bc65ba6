// expected: Demi's output, not HotSpot's
// flags: -Xms128m -XX:MaxMetaspaceSize=12m
// stress: none
// log: Pause Full (Metadata GC Threshold)
// log: Pause Full (Metadata GC Clear Soft References)
// Small loaders fill the metaspace and go, every second one first. Their chunks merge again, so
// that one big loader can have nearly all of it.
import demi.Metaspace;
import java.util.ArrayList;
import java.util.List;
import support.Generated;
import support.Isolating;

public class OneBigLoader {
    public static class Plugin {}

    public static void main(String[] args) {
        byte[] bytes = Isolating.bytesOf("OneBigLoader$Plugin");
        List<Class<?>> small = new ArrayList<>();
        try {
            while (true) small.add(new Isolating().define(null, bytes));
        } catch (OutOfMemoryError e) {
            System.out.println(e.getMessage()); // expect: Metaspace
        }
        for (int i = 0; i < small.size(); i += 2) small.set(i, null);
        System.gc();
        small.clear();

        Isolating big = new Isolating();
        try {
            for (int i = 0; ; i++) Generated.defineBulky(big, "Bulky" + i);
        } catch (OutOfMemoryError e) {
            System.out.println(e.getMessage()); // expect: Metaspace
        }
        System.out.println(Metaspace.used(big) > 0.9 * (12 << 20)); // expect: true
    }
}
