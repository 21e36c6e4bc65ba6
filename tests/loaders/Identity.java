// A class is its name and its loader.
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.util.function.IntSupplier;
import support.Isolating;

public class Identity {
    static final String COUNTER = "Identity$Counter";

    public static class Counter implements IntSupplier {
        static int count;

        static {
            System.out.println("initialised");
        }

        public int getAsInt() {
            return ++count;
        }

        public static String repeat(String text, int times) {
            return text.repeat(times);
        }
    }

    public static void main(String[] args) throws Exception {
        Isolating first = new Isolating(COUNTER), second = new Isolating(COUNTER);
        Class<?> type = Class.forName(COUNTER, false, first);
        System.out.println("loaded"); // expect: loaded
        Class.forName(COUNTER, true, first); // expect: initialised

        IntSupplier one = (IntSupplier) first.make(COUNTER);
        IntSupplier other = (IntSupplier) second.make(COUNTER); // expect: initialised
        one.getAsInt();
        System.out.println(one.getAsInt() + " " + other.getAsInt()); // expect: 2 1
        System.out.println(type.isInstance(one) + " " + type.isInstance(other)); // expect: true false
        System.out.println(one instanceof Counter); // expect: false

        try {
            System.out.println((Counter) one);
        } catch (ClassCastException e) {
            System.out.println(e.getMessage().substring(0, e.getMessage().indexOf(" (")));
            // expect: class Identity$Counter cannot be cast to class Identity$Counter
        }

        Object[] array = (Object[]) Array.newInstance(type, 1);
        System.out.println(array.getClass().getClassLoader() == first); // expect: true
        System.out.println(Class.forName("[L" + COUNTER + ";", false, first) == array.getClass()); // expect: true
        array[0] = one;
        try {
            array[0] = other;
        } catch (ArrayStoreException e) {
            System.out.println(e); // expect: java.lang.ArrayStoreException: Identity$Counter
        }

        System.out.println(type.getMethod("repeat", String.class, int.class).invoke(null, "ab", 2)); // expect: abab
        try {
            type.getMethod("repeat", String.class, int.class).invoke(null, "ab", -1);
        } catch (InvocationTargetException e) {
            System.out.println(e.getCause().getClass().getName()); // expect: java.lang.IllegalArgumentException
        }
        try {
            type.getMethod("getAsInt").invoke(other);
        } catch (IllegalArgumentException e) {
            System.out.println("not its receiver"); // expect: not its receiver
        }
    }
}
