// Subtyping, casts and instanceof among generic types.
import java.util.*;
import java.util.function.*;

public class GenericAssignments<T, N extends Number & Comparable<N>> {
    class Inner { T held; }
    static class Box<V extends Number> { V value; Box<? extends V> narrower; }
    static class Names extends ArrayList<String> {}
    static final class Closed {}
    interface Shape {}

    void assign(List<String> strings, List<? extends Number> out, List<? super Integer> in, List<?> any, List raw, T t, N n) {
        List<Object> invariant = strings; // error:
        List<? extends Object> covariant = strings;
        List<? super String> contravariant = new ArrayList<CharSequence>();
        Collection<? extends Comparable<String>> comparable = strings;
        List<String> unchecked = raw;
        List<String> fromAny = any; // error:
        List<List<?>> nested = new ArrayList<List<String>>(); // error:
        List<? extends List<?>> nestedWildcard = new ArrayList<List<String>>();
        Number number = out.get(0);
        Integer integer = out.get(0); // error:
        out.add(1); // error:
        out.add(out.get(0)); // error:
        in.add(1);
        in.add(1.0); // error:
        Integer back = in.get(0); // error:
        String fromRaw = raw.get(0); // error:
        for (String each : raw) {} // error:
        for (Number each : out) {}
        for (int each : in) {} // error:
        T fromObject = new Object(); // error:
        T fromNull = null;
        Comparable<N> viaBound = n;
        int viaMethod = n.intValue() + n.compareTo(n);
        int notUnboxed = n; // error:
        Box<?> box = new Box<Integer>();
        double fromBound = box.value.doubleValue() + box.narrower.value.doubleValue();
        GenericAssignments<String, Integer>.Inner inner = new GenericAssignments<String, Integer>().new Inner();
        String held = inner.held;
        Integer notHeld = inner.held; // error:
        T own = new Inner().held;
        Inner foreign = inner; // error:
        Class<? extends List> type = strings.getClass();
        Class<String> notItsType = strings.getClass(); // error:
        Object[] objects = new int[0]; // error:
        Object[] arrays = new int[0][];
        long[] longs = new int[0]; // error:
        Cloneable cloneable = new int[0];
        List<String>[] generic = new List[1];
        List<String>[] refused = new List<String>[1]; // error:
        List<?>[] reifiable = new List<?>[1];
        T[] variables = { t }; // error:
    }

    void cast(Object object, List<String> strings, List<? extends Number> numbers, Closed closed, Shape shape, T t, N n, Long boxed) {
        Object result = (List<Integer>) object;
        result = (List<Integer>) strings; // error:
        result = (ArrayList<Integer>) strings; // error:
        result = (ArrayList<String>) strings;
        result = (Names) strings;
        result = (Names) numbers; // error:
        result = (List<Integer>) numbers;
        result = (List<String>) numbers; // error:
        result = (List<T>) strings;
        result = (List<N>) strings; // error:
        result = (Set<String>) strings;
        result = (Shape) closed; // error:
        result = (Closed) shape; // error:
        result = (Shape) strings;
        result = (String) t;
        result = (String) n; // error:
        result = (T) "text";
        result = (T[]) new Object[0];
        result = (int) object;
        result = (int) t;
        result = (int) boxed; // error:
        result = (double) boxed;
        result = (Long) 1; // error:
        result = (Number) 1;
        result = (T) 1; // error:
        result = (boolean) 1; // error:
        result = (int) null; // error:
        result = (int[]) new long[0]; // error:
        result = (Shape[]) new Object[0];
        result = (Runnable & Shape) () -> {};
        result = object instanceof List<?>;
        result = object instanceof List<String>; // error:
        result = strings instanceof ArrayList<String>;
        result = object instanceof T; // error:
        result = closed instanceof Shape; // error:
        result = strings == numbers; // error:
        result = boxed == 1;
        result = object == 1; // error:
        result = t == "text";
    }
}
