// A class's package and public methods, and comparisons of ranges of arrays.
import java.lang.reflect.Method;
import java.util.*;

public class PackagesMethodsAndRanges {
    public interface Named {
        String name();
        default void greet() {}
        static void create() {}
    }

    public interface Polite extends Named {
        default void greet() {}
    }

    public interface Labelled {
        String name();
    }

    public interface Both extends Named, Labelled {}

    public static class Base implements Named {
        public String name() { return "base"; }
        public void run(int times) {}
        public static void shared() {}
        protected void hidden() {}
    }

    public static class Derived extends Base implements Polite {
        public void run(int times) {}
        public void run() {}
        public String toString() { return "derived"; }
    }

    public static void main(String[] args) {
        packages();
        for (Class<?> type : new Class<?>[] {Named.class, Both.class, Derived.class, int.class}) methods(type);
        ranges();
    }

    static void packages() {
        System.out.println(List.class.getPackage() + " " + String.class.getPackage().getName());
        System.out.println("[" + Base.class.getPackage().getName() + "]");
        System.out.println(List.class.getPackage() == Map.class.getPackage());
        System.out.println(int.class.getPackage() + " " + String[].class.getPackage());
    }

    static void methods(Class<?> type) {
        List<String> names = new ArrayList<>();
        for (Method method : type.getMethods()) {
            String name = method.getName();
            if (method.getDeclaringClass() == Object.class && !name.equals("hashCode") && !name.equals("toString")) continue;
            names.add(method.getDeclaringClass().getSimpleName() + "." + name + "/" + method.getParameterCount());
        }
        Collections.sort(names);
        System.out.println(names);
    }

    static void ranges() {
        int[] numbers = {1, 2, 3, 1, 2, 9};
        String[] words = {"a", null, "c", "a", null, "x"};
        for (int[] ends : new int[][] {{0, 3}, {2, 5}, {3, 6}, {1, 6}, {3, 4}, {-1, 4}, {2, 7}}) {
            int left = ends[0], right = ends[1];
            try {
                System.out.println(Arrays.equals(numbers, 0, left, numbers, 3, right)
                        + " " + Arrays.mismatch(numbers, 0, left, numbers, 3, right)
                        + " " + Arrays.compare(numbers, 0, left, numbers, 3, right)
                        + " " + Arrays.equals(words, 0, left, words, 3, right)
                        + " " + Arrays.mismatch(words, 0, left, words, 3, right)
                        + " " + Arrays.compare(words, 0, left, words, 3, right));
            } catch (RuntimeException refused) {
                System.out.println(refused);
            }
        }
        String[] shorter = {"a", null};
        System.out.println(Arrays.mismatch(words, words.clone()) + " " + Arrays.mismatch(words, shorter));
        System.out.println(Arrays.compare(words, shorter) + " " + Arrays.compare(shorter, new String[] {"a", "b"}));
    }
}
