// expected: Demi's output, not HotSpot's
// stress: --gc-every 1001 --verify-heap
// Each generation of a class lands where the last one lay. Hot call sites, casts and stored
// exceptions must not mistake one for another.
import demi.Metaspace;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import support.Generated;
import support.Isolating;

public class NothingDangles {
    static final List<Throwable> failures = new ArrayList<>();

    static Object generation(int number) throws Exception {
        String marker = number % 2 == 0 ? "Cloneable" : "java.io.Serializable";
        String source = "public class Plugin implements java.util.function.IntSupplier, " + marker + " {\n"
                + "public int getAsInt() { return " + number + "; }\n"
                + "\n".repeat(number)
                + "public String toString() { throw new IllegalStateException(); } }";
        return Generated.define(new Isolating(), "Plugin", source).getDeclaredConstructor().newInstance();
    }

    static int exercise(Object plugin) {
        Object array = Array.newInstance(plugin.getClass(), 1);
        int sum = 0;
        for (int i = 0; i < 10_000; i++) {
            sum += ((IntSupplier) plugin).getAsInt();
            if (plugin instanceof Cloneable != array instanceof Cloneable[]) throw new AssertionError();
            if (plugin instanceof Cloneable) sum += 100;
        }
        try {
            plugin.toString();
        } catch (IllegalStateException e) {
            failures.add(e);
        }
        return sum / 10_000;
    }

    public static void main(String[] args) throws Exception {
        int loaders = Metaspace.loaderCount();
        List<Integer> results = new ArrayList<>();
        for (int number = 0; number < 6; number++) {
            results.add(exercise(generation(number)));
            if (number % 3 != 0) failures.removeLast();
            System.gc();
        }
        System.out.println(results); // expect: [100, 1, 102, 3, 104, 5]
        for (Throwable failure : failures) {
            StackTraceElement top = failure.getStackTrace()[0];
            System.out.println(top.getClassName() + "." + top.getMethodName() + ":" + top.getLineNumber());
        }
        // expect: Plugin.toString:3
        // expect: Plugin.toString:6
        failures.clear();
        System.gc();
        System.out.println(Metaspace.loaderCount() - loaders); // expect: 0
    }
}
