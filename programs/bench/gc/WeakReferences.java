// A ring of weak references, of which every second one loses its referent at once.
// megabytes: 32 young, 96 old
import java.lang.ref.WeakReference;

public class WeakReferences {
    record Value(int number) {}

    public static void main(String[] args) {
        int scale = args.length > 0 ? Integer.parseInt(args[0]) : 1;
        int size = 400_000 * scale;
        WeakReference<?>[] references = new WeakReference<?>[size];
        Value[] held = new Value[size / 2];

        for (int i = 0; i < 12_000_000; i++) {
            int place = i % size;
            Value value = new Value(i);
            references[place] = new WeakReference<>(value);
            if (place % 2 == 0) held[place / 2] = value;
        }

        System.gc();
        int alive = 0;
        for (WeakReference<?> reference : references) {
            if (reference.get() != null) alive++;
        }
        System.out.println(alive + " of " + held.length);
    }
}
