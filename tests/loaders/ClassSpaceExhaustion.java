// flags: -Xms256m -Xmx256m -XX:CompressedClassSpaceSize=16m
// stress: none
// The class space can run out while the rest of the metaspace has no limit, and recover.
import java.util.ArrayList;
import java.util.List;
import support.Isolating;

public class ClassSpaceExhaustion {
    public static class Plugin {}

    public static void main(String[] args) {
        byte[] bytes = Isolating.bytesOf("ClassSpaceExhaustion$Plugin");
        List<Class<?>> leak = new ArrayList<>();
        try {
            while (true) leak.add(new Isolating().define(null, bytes));
        } catch (OutOfMemoryError e) {
            leak.clear();
            System.out.println(e); // expect: java.lang.OutOfMemoryError: Compressed class space
        }
        System.out.println(new Isolating().define(null, bytes).getName()); // expect: ClassSpaceExhaustion$Plugin
    }
}
