// Each action runs once, whether it is asked for or its object dies, and the others stay registered.
import java.lang.ref.Cleaner;
import java.util.concurrent.atomic.AtomicInteger;

public class ManyCleanersInAnyOrder {
    public static void main(String[] args) throws Exception {
        Cleaner cleaner = Cleaner.create();
        AtomicInteger sum = new AtomicInteger();
        Object[] objects = new Object[300];
        Cleaner.Cleanable[] cleanables = new Cleaner.Cleanable[objects.length];
        for (int i = 0; i < objects.length; i++) {
            int amount = i + 1;
            objects[i] = new Object();
            cleanables[i] = cleaner.register(objects[i], () -> sum.addAndGet(amount));
        }
        for (int i = 0; i < 200; i++) cleanables[i * 7 % 100 * 3].clean();
        System.out.println(sum.get());

        java.util.Arrays.fill(cleanables, null);
        java.util.Arrays.fill(objects, null);
        for (int tries = 0; tries < 100 && sum.get() < 300 * 301 / 2; tries++) {
            System.gc();
            Thread.sleep(10);
        }
        System.out.println(sum.get());
    }
}
