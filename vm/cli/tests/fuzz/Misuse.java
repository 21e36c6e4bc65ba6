// The frame of the programs that library.rs makes. It fills in the steps, and the calls to them.

import java.lang.ref.*;
import java.lang.reflect.*;
import java.util.*;

public class Main {
    static final Object[] kept = new Object[2000];
    static final Random random = new Random(1);
    static int count;
    static boolean isVerified = true;

    static class Loader extends ClassLoader implements Cloneable {}

    static class Weak extends WeakReference<Object> implements Cloneable {
        Weak(ReferenceQueue<Object> queue) { super(new Object(), queue); }
    }

    static class Failure extends Error implements Cloneable {}

    static void keep(Object object) {
        if (object instanceof VerifyError) isVerified = false;
        if (object != null && count < kept.length) kept[count++] = object;
    }

    static Object pick(Class<?> type) {
        int start = random.nextInt(count);
        for (int i = 0; i < count; i++) {
            if (type.isInstance(kept[(start + i) % count])) return kept[(start + i) % count];
        }
        return null;
    }

    /* steps */

    public static void main(String[] args) {
        var queue = new ReferenceQueue<Object>();
        Object[] first = {
            "", "a", "12", "%s %d", "[I", "Main", "java.lang.Chars", "value", "\ud800", 1, 2L, 'c', 1.5, true,
            new byte[3], new char[3], new short[3], new int[3], new long[3], new float[3], new double[3],
            new boolean[3], new Object[0], new Object[] {"a"}, new Object[] {1, "b"}, new String[2], new int[2][2],
            new Class<?>[0], new Class<?>[] {int.class}, int.class, void.class, int[].class, String.class,
            Class.class, Main.class, Runnable.class, new StringBuilder("text"), new ArrayList<>(List.of(1, 2)),
            new HashMap<>(Map.of(1, 2)), (Runnable) System::gc, new Loader(), Main.class.getClassLoader(),
            queue, new Weak(queue), new SoftReference<>("soft"), new Failure(), System.out,
        };
        for (Object object : first) keep(object);
        for (Class<?> type : List.of(String.class, Class.class, Throwable.class, ClassLoader.class)) {
            Method[] methods = type.getDeclaredMethods();
            for (int i = 0; i < 8; i++) keep(methods[random.nextInt(methods.length)]);
        }
        for (int round = 0; round < 4; round++) {
            /* calls */
        }
        if (isVerified) System.out.println("every step verified");
    }
}
